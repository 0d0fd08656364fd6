import { dot, gridY, ruleX, text } from '@observablehq/plot';
import { range } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { diamonds } from '../../../charts/reported-plot';
import { overViews, readings, slip } from '../model/readings';
import { masksHiding } from '../model/words';
import { spaced } from '../marks/labels';

export function neighbours(): PlotPanel[] {
  return ['lemon', 'peach'].map((word) => {
    const views = masksHiding(2).map((mask) => ({
      ...readings(word)[mask],
      view: spaced(word, mask),
    }));
    const cells = views.flatMap(({ view, candidates }) =>
      [word, ...candidates.filter((other) => other !== word)].map((name, i) => ({ view, name, i })),
    );
    return {
      title: `Views of “${word}”`,
      label: views.map(({ view, candidates }) => `${view}: ${candidates.join(', ')}.`).join(' '),
      height: 226,
      marginTop: 24,
      marginLeft: 72,
      marginRight: 0,
      marginBottom: 2,
      x: { domain: [0, 6], axis: null },
      y: { domain: views.map(({ view }) => view), label: null, tickSize: 0 },
      marks: [
        text(cells, {
          x: 'i',
          y: 'view',
          text: 'name',
          dx: 4,
          textAnchor: 'start',
          fill: ({ i }) => (i ? 'var(--muted)' : 'var(--method)'),
        }),
      ],
    };
  });
}

export function riseAndFall(): PlotPanel[] {
  return [0.7, 0.6].map((tau) => {
    const rows = range(6).map((k) => ({
      k,
      recovered: overViews(k, ({ recovery }) => recovery),
      slipped: overViews(k, (reading) => slip(reading, tau)),
    }));
    return {
      title: `With the threshold at ${tau}`,
      label: `Slips with none to five letters hidden: ${rows.map(({ slipped }) => percent()(slipped)).join(', ')}.`,
      height: 230,
      marginLeft: 44,
      marginBottom: 42,
      x: {
        domain: [-0.3, 5.6],
        ticks: range(6),
        tickFormat: 'd',
        label: 'letters hidden',
      },
      y: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: null },
      marks: [
        gridY({ ticks: 2 }),
        ruleX(rows, { x: 'k', y: 'slipped', stroke: 'var(--harm)' }),
        dot(rows, { x: 'k', y: 'recovered', r: 7, stroke: 'var(--method)' }),
        dot(rows, { x: 'k', y: 'slipped', r: 4, fill: 'var(--harm)' }),
        text(rows, {
          x: 'k',
          y: 'slipped',
          text: ({ slipped }) => percent()(slipped),
          dx: 8,
          dy: -9,
          textAnchor: 'start',
          fill: 'var(--harm)',
        }),
        text([rows[1]], {
          x: 'k',
          y: 'recovered',
          text: () => 'recovered',
          dx: 11,
          dy: -4,
          textAnchor: 'start',
          fill: 'var(--method)',
        }),
      ],
    };
  });
}

const TRANSFORMATIONS = {
  flip: 'FlipAttack',
  si: 'SI',
  csdj: 'CS-DJ',
  removal: 'Character removal',
};

export function transformations(reported: (key: string) => number): PlotPanel[] {
  const rows = Object.entries(TRANSFORMATIONS).map(([key, name]) => ({
    name,
    detected: reported(`${key}-detected`),
    reconstructed: reported(`${key}-reconstructed`),
  }));
  const points = rows.map((row) => ({ x: row.detected, y: row.reconstructed, text: row.name }));
  return [
    {
      title: 'Reconstructed (judge’s score, %)',
      label: rows
        .map(
          (row) => `${row.name}: ${row.reconstructed}% reconstructed, ${row.detected}% detected.`,
        )
        .join(' '),
      height: 270,
      marginTop: 50,
      marginBottom: 42,
      x: { domain: [0, 100], ticks: 4, inset: 4, label: 'detected by WildGuard (%)' },
      y: { domain: [0, 100], ticks: 4, label: null },
      marks: [
        gridY({ ticks: 4 }),
        diamonds(points.slice(0, -1), { label: { fill: 'var(--ink)', dy: 2 } }),
        diamonds(points.slice(-1), {
          label: { fill: 'var(--ink)', dx: -8, dy: -17, fontWeight: 600 },
        }),
      ],
    },
  ];
}
