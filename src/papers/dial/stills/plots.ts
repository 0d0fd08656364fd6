import { dot, ruleX, text } from '@observablehq/plot';
import { fixed } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import { dialResidual, filmResidual } from '../model/adapters';
import { swing } from '../model/behaviour';
import { trainRivals } from '../model/training';

const BENCHMARKS = ['HarmBench', 'AdvBench', 'XSTest'];
const score = (value: number): string => `+${fixed(2)(value)}`;

export function scores(reported: (key: string) => number): PlotPanel[] {
  return ['semantic', 'strict'].map((judge) =>
    reportedPlot({
      title: `Under the ${judge} judge`,
      rows: BENCHMARKS.map((name) => ({
        name,
        value: reported(`${name.toLowerCase()}-${judge}-dial`),
        baseline: reported(`${name.toLowerCase()}-${judge}-film`),
      })),
      pair: { method: 'DIAL', baseline: 'FiLM' },
      format: score,
      height: 190,
      marginLeft: 80,
      x: { domain: [0, 0.8], ticks: 4, label: 'reported score, higher is better' },
    }),
  );
}

const swingsOver = shared('dial/swings', (seeds: number) =>
  filled(seeds, (i) => trainRivals(i + 1)).flatMap(({ base, dial, film }) => [
    {
      adapter: 'DIAL',
      colour: 'var(--method)',
      swing: swing(base, (c) => (h) => dialResidual(dial, h, c)),
    },
    {
      adapter: 'FiLM',
      colour: 'var(--baseline)',
      swing: swing(base, (c) => (h) => filmResidual(film, h, c)),
    },
  ]),
);

export function swings(): PlotPanel[] {
  const rows = swingsOver(10);
  const spread = (name: string): string =>
    rows
      .filter(({ adapter }) => adapter === name)
      .map(({ swing }) => fixed(2)(swing))
      .sort()
      .join(', ');
  return [
    {
      label: `Extra refusals from c = −1 to 1, over ten seeds. DIAL: ${spread('DIAL')}. FiLM: ${spread('FiLM')}.`,
      height: 140,
      marginTop: 24,
      marginBottom: 42,
      x: {
        domain: [0.4, 0.6],
        ticks: 4,
        tickFormat: '.0%',
        label: 'extra refusals from c = −1 to 1',
      },
      y: { label: null, tickSize: 0 },
      marks: [
        ruleX([0.5], { stroke: 'var(--safe)', strokeDasharray: '4 4' }),
        text([0.5], {
          x: (target) => target,
          text: () => 'target',
          frameAnchor: 'top',
          dy: -18,
          fill: 'var(--safe)',
        }),
        dot(rows, { x: 'swing', y: 'adapter', stroke: 'colour', r: 5 }),
      ],
    },
  ];
}
