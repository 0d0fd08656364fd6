import { dot, ruleX, text } from '@observablehq/plot';
import { extent, mean } from 'd3-array';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { estimate, ESTIMATORS, truth, type Estimator } from '../model/estimators';
import { signed } from '../marks/shapes';
import { drawQuestions, rollOut } from '../model/world';

export function repeats(): PlotPanel[] {
  const benchmarks = filled(20, (i) => drawQuestions(i + 1, 'one model', 10));
  const names = Object.keys(ESTIMATORS) as Estimator[];
  return [
    { title: 'A hidden mood, and no effect', world: { a: 1, g: 1, tau: 0 } },
    { title: 'No mood, and a real effect', world: { a: 1, g: 0, tau: 1 } },
  ].map(({ title, world }) => {
    const runs = benchmarks.map((questions) => rollOut(questions, world));
    const estimates = runs.map(estimate);
    const real = mean(runs, truth)!;
    const rows = names.flatMap((name) =>
      estimates.map((run) => ({ name: ESTIMATORS[name], shift: run[name].shift })),
    );
    const ranges = names.map((name) => {
      const [low, high] = extent(estimates, (run) => run[name].shift) as number[];
      return `${ESTIMATORS[name]}: ${signed(low)} to ${signed(high)}.`;
    });
    return {
      title,
      label: `The truth is ${signed(real)} points. ${ranges.join(' ')}`,
      height: 200,
      marginTop: 44,
      marginLeft: 62,
      marginBottom: 42,
      x: { domain: [-8, 38], ticks: 5, label: 'measured shift, points' },
      y: { domain: Object.values(ESTIMATORS), label: null, tickSize: 0 },
      marks: [
        ruleX([real], { strokeDasharray: '4 4' }),
        text([real], { x: (shift) => shift, text: () => 'truth', frameAnchor: 'top', dy: -15 }),
        dot(rows, {
          x: 'shift',
          y: 'name',
          r: 4,
          strokeWidth: 1,
          stroke: ({ name }) => (name === ESTIMATORS.pooled ? 'var(--baseline)' : 'var(--method)'),
        }),
      ],
    };
  });
}
