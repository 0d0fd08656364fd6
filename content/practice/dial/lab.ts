import { range } from 'd3-array';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/dial/figures/two-slots.figure';
import { dialResidual, FULL_FORM, SMALL } from '../../../src/papers/dial/model/adapters';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const D = SMALL.D.map((weight) => [weight]);

export default labFor<typeof definition>()({
  title: 'Write DIAL’s nudge',
  task: `Write $\\delta = \\sigma(g) \\odot \\tanh(c/T) \\odot \\tanh(Dz)$, where $z = D^\\top \\phi$ and $\\sigma(x) = 1/(1 + e^{-x})$.

\`D\` is a list of rows, one for each feature in \`phi\`, and its columns are the patterns. \`g\` holds one number for each row, not yet squashed. \`c\` is the knob, and \`T\` the temperature.

With \`D = [[1], [-2]]\`, \`g = [1.0986, 0]\`, \`phi = [1, 0.25]\` and \`c = T = 1\`, the gates are 0.75 and 0.5, and the nudge is about \`[0.264, -0.290]\`.`,
  solution,
  expected: (D: number[][], g: number[], phi: number[], c: number, temperature: number) =>
    dialResidual({ D: D.flat(), g }, phi, c, { ...FULL_FORM, temperature }),
  worked: [D, [1.0986, 0], [1, 0.25], 1, 1],
  edges: [
    [D, [0, 0], [1, 0.25], 0, 1],
    [D, [0, 0], [1, 0.5], 10000, 1],
    [D, [0, 0], [10, 2.5], -10000, 0.5],
  ],
  random(random, size) {
    const list = (length: number): number[] => range(length).map(() => random.normal());
    const patterns = 1 + random.integer(Math.min(size, 3));
    const rows = range(size).map(() => list(patterns));
    return rounded([rows, list(size), list(size), random.normal(0, 3), random.uniform(0.5, 3)], 1);
  },
  mistakes: [
    {
      swap: ['math.tanh(c / T)', 'math.tanh(c) / T'],
      hint: 'Divide the knob by T before squashing it. Outside the tanh, a small T lets the nudge leave its slot.',
    },
    {
      swap: [
        'math.tanh(sum(w * score for w, score in zip(row, z)))',
        'sum(w * math.tanh(score) for w, score in zip(row, z))',
      ],
      hint: 'Squash Dz, not z. Multiplying by D afterwards can make the push large again.',
    },
    {
      swap: ['knob * push / (1 + math.exp(-gate))', 'knob * push * gate'],
      hint: 'g is not yet the gate. Put it through the sigmoid, which keeps it between 0 and 1.',
    },
  ],
  figure: {
    name: 'two-slots',
    start: 'beat=reach',
    readouts: ['first-nudge', 'second-nudge'],
    caption:
      'Your function draws the last two bars, with T = 1. Drag the features and the knob: a right nudge never leaves its slots.',
  },
  drive: (nudge, { phi, steps }, { c }) => ({
    steps: { ...steps, gate: nudge(D, SMALL.g, phi, c, 1) },
  }),
});
