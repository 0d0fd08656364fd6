import { dot, gridX, ruleX, text } from '@observablehq/plot';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';

const CORPORA = ['Classical', 'Jazz', 'Pop'];
const MODELS = [
  { key: 'plain', name: 'ordinary', colour: 'var(--baseline)', dy: 8 },
  { key: 'identity', name: 'identity branch', colour: 'var(--method)', dy: -8 },
];

export function workProbes(reported: (key: string) => number): PlotPanel[] {
  const series = MODELS.map((model) => ({
    ...model,
    rows: CORPORA.map((corpus) => ({
      corpus,
      score: reported(`${corpus.toLowerCase()}-${model.key}`),
    })),
  }));
  const chance = reported('work-chance');
  const place = { x: 'score', y: 'corpus' };
  return [
    {
      label: series
        .flatMap(({ name, rows }) =>
          rows.map(({ corpus, score }) => `${corpus}, ${name}: ${percent(1)(score)}.`),
        )
        .join(' '),
      height: 220,
      marginTop: 24,
      marginLeft: 66,
      marginBottom: 42,
      x: {
        domain: [0, 1.05],
        ticks: 4,
        tickFormat: '.0%',
        label: 'works named correctly',
      },
      y: { domain: CORPORA, label: null, tickSize: 0 },
      marks: [
        gridX({ ticks: 4 }),
        ruleX([chance], { stroke: 'var(--muted)', strokeDasharray: '4 4' }),
        text([chance], { x: (x) => x, text: () => 'chance', frameAnchor: 'top', dy: -18 }),
        ...series.flatMap(({ name, colour: fill, dy, rows }) => [
          dot(rows, { ...place, dy, fill, symbol: 'diamond2', r: 5 }),
          text(rows, {
            ...place,
            text: ({ corpus, score }) => percent(1)(score) + (corpus === 'Jazz' ? ` ${name}` : ''),
            dx: 10,
            dy,
            fill,
            textAnchor: 'start',
          }),
        ]),
      ],
    },
  ];
}
