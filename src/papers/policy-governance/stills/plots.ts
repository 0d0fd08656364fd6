import { dot, gridX, tickX } from '@observablehq/plot';
import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { score, simulateYear } from '../model/rollout';

const ARRANGEMENTS = [
  { arrangement: 'copies', name: 'own copies', colour: 'var(--baseline)' },
  { arrangement: 'shared', name: 'one desk', colour: 'var(--method)' },
] as const;
const MEASURES = [
  { key: 'disagree', title: 'Requests on which doors disagree' },
  { key: 'wrong', title: 'Decisions that are wrong' },
] as const;

export function years(): PlotPanel[] {
  const runs = ARRANGEMENTS.flatMap((side) =>
    filled(20, (i) => ({ ...side, ...score(simulateYear(i + 1, side.arrangement, 8, 10)) })),
  );
  return MEASURES.map(({ key, title }) => {
    const means = ARRANGEMENTS.map(({ name }) => ({
      name,
      mean: mean(
        runs.filter((run) => run.name === name),
        (run) => run[key],
      )!,
    }));
    return {
      title,
      label: `${title}, on average: ${means.map(({ name, mean }) => `${name}, ${percent(1)(mean)}`).join('; ')}.`,
      height: 130,
      marginLeft: 82,
      x: { domain: [0, 0.2], ticks: 4, tickFormat: '.0%', label: null },
      y: { label: null, tickSize: 0, tickPadding: 12, type: 'band' },
      marks: [
        gridX({ ticks: 4 }),
        dot(runs, { x: key, y: 'name', stroke: 'colour', r: 4.5 }),
        tickX(means, { x: 'mean', y: 'name', strokeWidth: 2 }),
      ],
    };
  });
}
