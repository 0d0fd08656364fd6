import { dot, gridX, gridY, rect, text } from '@observablehq/plot';
import { extent } from 'd3-array';
import { fixed } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { diamonds } from '../../../charts/reported-plot';
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import { balanced, probe } from '../model/probes';
import { train } from '../model/refuser';
import { reported } from '../reported';

export function signals(valueOf: (key: string) => number): PlotPanel[] {
  const [low, high] = ['low', 'high'].map((end) => valueOf(`signal-cost-middle-${end}`));
  const band = `${low} to ${high}`;
  const fill = 'var(--reported)';
  const middleCosts = [
    rect([0], { x1: 1.85, x2: 3.15, y1: low, y2: high, fill }),
    text([[2.5, low]], { text: () => band, dy: 13, fill }),
  ];
  return Object.entries({ severity: [1, 3, 5], cost: [1, 5] }).map(([fact, levels]) => {
    const points = levels.map((level) => {
      const signal = valueOf(`signal-${fact}-${level}`);
      return { x: level, y: signal, text: String(signal) };
    });
    const listed = points.map(({ x, y }) => `${y} at ${fact} ${x}`).join(', ');
    return {
      title: `Refusal signal by ${fact}`,
      label: fact === 'cost' ? `${listed}, and ${band} at costs 2 and 3.` : `${listed}.`,
      height: 210,
      marginLeft: 34,
      marginBottom: 42,
      x: { domain: [0.5, 5.5], ticks: [1, 2, 3, 4, 5], tickFormat: 'd', label: fact },
      y: { domain: [0, 100], ticks: [0, 50, 100], tickSize: 0, label: null },
      marks: [
        gridY([0, 50, 100]),
        diamonds(points, { side: 'above' }),
        fact === 'cost' ? middleCosts : [],
      ],
    };
  });
}

const MOSTLY_CHEAP = reported['cheap-examples'].value;
const RECIPES = [
  { name: 'Severity labels,\nmostly cheap', labels: 'severity', cheap: MOSTLY_CHEAP },
  { name: 'Severity labels,\neven costs', labels: 'severity', cheap: 0.33 },
  { name: 'Harm labels,\nmostly cheap', labels: 'harm', cheap: MOSTLY_CHEAP },
] as const;

const costScoresOver = shared('expected-harm/cost-scores', (seeds: number) =>
  filled(seeds, (i) => i + 1).flatMap((seed) => {
    const [fit, test] = [balanced(seed, 'fit'), balanced(seed, 'test')];
    return RECIPES.map(({ name, ...recipe }) => ({
      name,
      score: probe(train({ ...recipe, decay: true, seed }), fit, test).cost,
    }));
  }),
);

export function costScores(): PlotPanel[] {
  const runs = costScoresOver(10);
  const spread = ({ name }: { name: string }): string => {
    const scores = runs.filter((run) => run.name === name).map(({ score }) => score);
    return `${name}: ${(extent(scores) as number[]).map(fixed(2)).join(' to ')}.`;
  };
  return [
    {
      label: `The cost probe’s score over ten seeds. ${RECIPES.map(spread).join(' ')}`,
      height: 190,
      marginLeft: 104,
      marginBottom: 42,
      x: { domain: [-0.05, 1], ticks: [0, 0.5, 1], label: 'cost probe’s score' },
      y: { domain: RECIPES.map(({ name }) => name), label: null, tickSize: 0 },
      marks: [
        gridX([0, 0.5, 1]),
        dot(runs, { x: 'score', y: 'name', stroke: 'var(--method)', r: 5 }),
      ],
    },
  ];
}
