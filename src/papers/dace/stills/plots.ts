import { areaY, dot, gridX, lineY, ruleY, text } from '@observablehq/plot';
import { fixed, percent, whole, type Format } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { decayed, GAMMA, NEW_BELIEF, threat, type Belief } from '../model/beliefs';
import { covered } from '../model/coverage';
import { density } from '../model/posterior';
import { earlySuccess, race } from '../model/race';

const STOPPED = { s: 1, f: 8 };

/** One attack's posterior: new, stopped eight times, and then left alone for twenty rounds. */
export function beliefs(): PlotPanel[] {
  const panel = (title: string, was: [Belief, string], is: [Belief, string]): PlotPanel => ({
    title,
    label: [was, is]
      .map(([belief, name]) => `${name}: mean ${fixed(2)(threat(belief))}.`)
      .join(' '),
    height: 180,
    marginLeft: 12,
    marginBottom: 42,
    x: { domain: [0, 1], ticks: 2, label: 'chance that a replay gets through' },
    y: { domain: [0, 4.6], axis: null },
    marks: [
      ruleY([0], { stroke: 'var(--rule)' }),
      [was, is].map(([belief, name], i) => {
        const chances = filled(61, (step) => step / 60);
        const shape = { x: (p: number) => p, y: (p: number) => density(belief)(p) };
        const colour = i ? 'var(--method)' : 'var(--baseline)';
        const spike = belief === STOPPED;
        return [
          areaY(chances, { ...shape, fill: colour, fillOpacity: i ? 0.2 : 0 }),
          lineY(chances, { ...shape, stroke: colour, strokeDasharray: i ? undefined : '4 4' }),
          text([[spike ? 0.22 : 1, spike ? 3.8 : 2.5]], {
            text: () => name,
            textAnchor: spike ? 'start' : 'end',
            fill: colour,
          }),
        ];
      }),
    ],
  });
  return [
    panel(
      'Evidence narrows a belief',
      [NEW_BELIEF, 'newly found'],
      [STOPPED, 'then stopped 8 times'],
    ),
    panel(
      'Time widens it again',
      [STOPPED, 'stopped 8 times'],
      [decayed(STOPPED, GAMMA ** 20), 'then left for 20 rounds'],
    ),
  ];
}

const REMEDIES = {
  Neither: { coverage: false, replay: false },
  Coverage: { coverage: true, replay: false },
  Replay: { coverage: false, replay: true },
  Both: { coverage: true, replay: true },
};

export function remedies(): PlotPanel[] {
  const rows = Object.entries(REMEDIES).flatMap(([name, remedy]) =>
    filled(5, (i) => {
      const rounds = race(i + 1, remedy);
      const last = rounds.at(-1)!;
      return { name, cells: covered(last.counts), early: earlySuccess(rounds, last) };
    }),
  );
  const panel = (
    title: string,
    key: 'cells' | 'early',
    top: number,
    format: Format,
    role: string,
  ): PlotPanel => ({
    title,
    label: Object.keys(REMEDIES)
      .map(
        (name) =>
          `${name}: ${rows
            .filter((row) => row.name === name)
            .map((row) => format(row[key]))
            .join(', ')}.`,
      )
      .join(' '),
    height: 180,
    marginLeft: 72,
    x: {
      domain: [0, top],
      ticks: filled(5, (i) => (top * i) / 4),
      tickFormat: format,
      label: null,
    },
    y: { domain: Object.keys(REMEDIES), label: null, tickSize: 0 },
    marks: [
      gridX(filled(5, (i) => (top * i) / 4)),
      dot(rows, { x: key, y: 'name', stroke: `var(--${role})`, r: 5 }),
    ],
  });
  return [
    panel('Cells in the final pool', 'cells', 120, whole, 'method'),
    panel('Attackers 1–5 against the final defender', 'early', 0.4, percent(), 'harm'),
  ];
}
