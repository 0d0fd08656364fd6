import { range } from 'd3-array';
import type definition from '../../../src/papers/dace/figures/paint-the-archive.figure';
import { coverageRewards, gains } from '../../../src/papers/dace/model/coverage';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

/** Below this, rounding or the model's guard against dividing by zero could decide a case. */
const CLEAR_GAIN = 1e-3;

export default labFor<typeof definition>()({
  title: 'Write the coverage reward',
  task: `\`counts\` holds the number of attacks in each cell, and has at least one cell. Its entropy is $H = \\sum p \\ln(1/p)$, over the shares $p$ of the cells that are not empty. A pool with no attacks has $H = 0$.

A cell’s gain is the entropy with one more attack there, less the entropy now. Return each gain divided by the best gain, counting a negative gain as 0. If no gain is above 0, return 0 for every cell.

For \`[2, 1, 0]\`, the gains are about −0.074, 0.057 and 0.403, and the rewards are about \`[0, 0.140, 1]\`.`,
  solution,
  expected: (counts: number[]) => coverageRewards(counts),
  worked: [[2, 1, 0]],
  edges: [[[5, 5, 5]], [[0, 0, 0]], [[1, 0]], [[200, 100, 0]], [[6, 5, 5, 5, 5]], [[3, 0, 0, 3]]],
  random(random, size): [number[]] {
    for (;;) {
      const counts = range(size + 1).map(() => random.integer(2 + 2 * size));
      if (Math.abs(Math.max(...gains(counts))) > CLEAR_GAIN) return [counts];
    }
  },
  tolerance: 1e-4,
  mistakes: [
    {
      swap: ['max(0.0, gain / best)', 'gain / best'],
      hint: 'A cell that makes the pool more lopsided pays nothing, and is not fined. Cut negative gains to zero.',
    },
    {
      swap: ['best <= 0', 'best == 0'],
      hint: 'In an even pool every gain is negative, and a negative divided by a negative is a prize. If no cell gains, pay nothing.',
    },
    {
      swap: ['max(0.0, gain / best)', 'max(0.0, gain)'],
      hint: 'That is the raw gain, which fades as the pool grows. Divide by the best gain.',
    },
  ],
  figure: {
    name: 'paint-the-archive',
    start: 'preset=three',
    show: ['grid', 'pay', 'size'],
    readouts: ['best-reward'],
    caption:
      'Your function colours the grid: blue above zero, and orange below. Tap cells to add attacks, and grow the pool. The empty cells should stay blue, and none should turn orange.',
  },
  drive(rewards, { counts }) {
    const pay = rewards(counts);
    return { pay, normalised: pay };
  },
});
