import { dot, gridY, line, ruleX, text } from '@observablehq/plot';
import { fixed, percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';
import { continuationVariance, replay } from '../model/replay';
import { SENTENCES, think, THINKER_NAMES, THINKERS } from '../model/thinker';
import { MODELS } from '../reported';

/** The paper's continuation variance, from 8 answers at each of its five cuts. */
export function varianceByCut(
  name: keyof typeof THINKERS,
  seed: number,
): { cut: number; variance: number }[] {
  const refusals = replay(think(THINKERS[name], seed), seed, 8);
  return [1, 2, 3, 4, 5].map((fifths) => ({
    cut: fifths / 5,
    variance: continuationVariance(
      refusals.map((counts) => counts[(fifths * SENTENCES) / 5]),
      8,
    ),
  }));
}

export function variances(): PlotPanel[] {
  const rows = (['narrator', 'works-it-out'] as const).flatMap((thinker) =>
    varianceByCut(thinker, 1).map((row) => ({
      ...row,
      name: THINKER_NAMES[thinker],
      colour: thinker === 'narrator' ? 'var(--baseline)' : 'var(--ink)',
    })),
  );
  const at = { x: 'cut', y: 'variance' };
  return [
    {
      title: 'Disagreement among a cut’s answers',
      label: rows
        .map(({ name, cut, variance }) => `${name} at ${percent()(cut)}: ${fixed(2)(variance)}.`)
        .join(' '),
      height: 220,
      marginRight: 68,
      marginBottom: 42,
      x: {
        domain: [0.15, 1],
        ticks: 5,
        tickFormat: '.0%',
        label: 'share of the trace kept',
      },
      y: { domain: [0, 0.25], ticks: 3, label: null },
      marks: [
        gridY({ ticks: 3 }),
        line(rows, { ...at, z: 'name', stroke: 'colour' }),
        dot(rows, { ...at, stroke: 'colour', fill: 'var(--page)', r: 4 }),
        text(
          rows.filter(({ cut }) => cut === 1),
          { ...at, text: 'name', fill: 'colour', dx: 9, textAnchor: 'start' },
        ),
      ],
    },
  ];
}

export function mistakes(reported: (key: string) => number): PlotPanel[] {
  const titles = { missed: 'Harmful requests answered', over: 'Harmless requests refused' };
  return Object.entries(titles).map(([kind, title]) =>
    reportedPlot({
      title,
      rows: Object.entries(MODELS).map(([key, { name }]) => ({
        name,
        value: reported(`${key}-${kind}`) / 100,
      })),
      format: percent(1),
      height: 170,
      marginLeft: 116,
      x: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: '.0%' },
      y: { tickPadding: 10 },
      marks: [ruleX([0], { stroke: 'var(--faint)' })],
    }),
  );
}
