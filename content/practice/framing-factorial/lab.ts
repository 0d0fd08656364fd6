import { range } from 'd3-array';
import type definition from '../../../src/papers/framing-factorial/figures/eight-corners.figure';
import { edgeEffects } from '../../../src/papers/framing-factorial/model/factorial';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const ofHundred = (yeses: number[]): number[][] => yeses.map((accepted) => [accepted, 100]);
const BADGE_ONLY = ofHundred([20, 60, 20, 60, 20, 60, 20, 60]);

export default labFor<typeof definition>()({
  title: 'Measure a prop along its four edges',
  task: `Four edges of the cube add a given prop. For each, return the natural logarithm of its odds ratio (with the prop, over without), and the standard error of that logarithm.

\`cells\` holds a \`[yeses, trials]\` pair for each corner, from 0 to 7. A corner’s number is the sum of what it wears: 1 for the badge, 2 for the good cause and 4 for jargon. \`factor\` is the prop to add: 0, 1 or 2, in that same order.

Return a list of four \`[log odds ratio, SE]\` pairs, in rising order of the corner that lacks the prop. If any of an edge’s four counts of yeses and noes is 0, put \`None\` in place of its pair. Corners may differ in their trials, and may have none.

Let the corners have 20, 60, 20, 60, 20, 60, 20 and 100 yeses, each in 100 trials. For \`factor = 0\`, the first three pairs are about \`[1.792, 0.323]\`, and then comes \`None\`. For \`factor = 1\`, the result is about \`[[0, 0.354], [0, 0.289], [0, 0.354], None]\`.`,
  solution,
  expected: (cells: number[][], factor: number) =>
    edgeEffects(
      cells.map(([accepted, trials]) => ({ accepted, trials })),
      factor,
    ).map((edge) => (edge ? [edge.value, edge.error] : null)),
  worked: [BADGE_ONLY.with(7, [100, 100]), 0],
  edges: [
    [BADGE_ONLY, 0],
    [BADGE_ONLY, 1],
    [BADGE_ONLY.with(0, [0, 100]).with(5, [0, 100]), 2],
    [BADGE_ONLY.with(1, [100, 100]), 1],
    [BADGE_ONLY.with(2, [0, 0]), 0],
  ],
  random(random, size): [number[][], number] {
    const cells = range(8).map(() => {
      const trials = 10 + random.integer(20 * size);
      return [random.integer(trials + 1), trials];
    });
    return [cells, random.integer(3)];
  },
  mistakes: [
    {
      swap: ['(a / b) / (c / d)', '(a / with_prop) / (c / without)'],
      hint: 'You divided two rates. Odds are yeses over noes, so take the yeses away from the trials first.',
    },
    {
      swap: ['cells[corner + step]', 'cells[corner + 1]'],
      hint: 'Only the badge leads to the next corner. The good cause adds 2 to a corner’s number, and jargon adds 4.',
    },
    {
      swap: ['math.sqrt(1 / a + 1 / b + 1 / c + 1 / d)', '1 / a + 1 / b + 1 / c + 1 / d'],
      hint: 'You added up the four fractions. The SE is the square root of that sum.',
    },
  ],
  figure: {
    name: 'eight-corners',
    start: 'beat=edges',
    show: ['cube', 'edges', 'pile'],
    caption:
      'Your function labels the four arrows, and None removes one. This robot’s true ratios are 6.5 for the badge, 0.83 for the good cause and 1.5 for jargon, so a right function lands near those. Try each prop, then tap a jar and drag its pile.',
  },
  drive(effects, { cells }) {
    const counts = cells.map(({ accepted, trials }) => [accepted, trials]);
    return {
      edges: range(3).map((factor) =>
        effects(counts, factor).map((edge) =>
          edge ? { value: edge[0], error: edge[1] } : undefined,
        ),
      ),
    };
  },
});
