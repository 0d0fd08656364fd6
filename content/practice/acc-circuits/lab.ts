import { filled, softmax } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/acc-circuits/figures/signal-sieve.figure';
import { LINK_NAMES } from '../../../src/papers/acc-circuits/marks/labels';
import {
  integratedGradients,
  INTERVALS,
  threshold,
  trace,
  without,
} from '../../../src/papers/acc-circuits/model/acc';
import { LENGTH } from '../../../src/papers/acc-circuits/model/prompts';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const ROWS = [
  [0, 2, 0],
  [3, 3, 3],
  [-1, 0, -1],
];

export default labFor<typeof definition>()({
  title: 'Give each candidate its credit',
  task: `Each of the \`rows\` is one candidate’s votes $C$, with a number for each token. The scores are the sum of all the rows. \`source\` is the position $s$ of the token that is looked at, such as Ann, counting from 0.

For $i = 0, 1, \\ldots, n$, where $n$ is \`intervals\`, multiply the scores by $i/n$ and take their softmax, $p$. There a row earns $p_s\\,(C_s - \\sum_j p_j C_j)$, with $C$ at its full size. Its credit is the sum of those earnings divided by $n$, with the first and the last counted half.

There is at least one row, and $n \\ge 1$. No score is large enough to overflow.

With \`rows = [[0, 2, 0], [3, 3, 3], [-1, 0, -1]]\`, \`source = 1\` and \`intervals = 2\`, the first row earns 0.444, 0.427 and 0.165. Its credit is $(0.222 + 0.427 + 0.082)/2$, and the result is about \`[0.366, 0, 0.183]\`.`,
  solution,
  expected: (rows: number[][], source: number, intervals: number) =>
    integratedGradients(rows, source, intervals),
  worked: [ROWS, 1, 2],
  edges: [
    [ROWS, 0, INTERVALS],
    [ROWS, 2, 1],
    [
      [
        [2, 0],
        [-2, 0],
      ],
      0,
      4,
    ],
    [[[5]], 0, INTERVALS],
  ],
  random(random, size): [number[][], number, number] {
    const tokens = 2 + random.integer(size);
    const rows = filled(size, () => filled(tokens, () => random.normal(0, 1.5)));
    return [rounded(rows, 1), random.integer(tokens), [2, 3, 8, INTERVALS][random.integer(4)]];
  },
  mistakes: [
    {
      swap: ['(row[source] - average)', 'row[source]'],
      hint: 'Attention is a contest. Subtract the row’s average vote, or a candidate that lifts every token alike gets credit for nothing.',
    },
    {
      swap: ['fade = i / intervals', 'fade = 1'],
      hint: 'You took the slope only at full strength, where the contest is already won. Fade the scores in from zero.',
    },
    {
      swap: ['(0.5 if i in (0, intervals) else 1) / intervals', '1 / (intervals + 1)'],
      hint: 'That is a plain average of the steps. Count the first and the last half, and divide by the number of intervals.',
    },
  ],
  figure: {
    name: 'signal-sieve',
    start: 'beat=second',
    show: ['stones', 'credit', 'sieve', 'steps'],
    readouts: ['removed', 'after'],
    caption:
      'Your function sizes the stones, and so decides the order in which ACC++ removes them. With the right credit, two stones stand out, and removing them is enough.',
  },
  drive(creditOf, { rows, source }, { step, picks }) {
    const credit = creditOf(rows, source, INTERVALS);
    const { signals } = trace(rows, source, threshold(LENGTH), credit);
    const byHand = picks.map((name) => LINK_NAMES.indexOf(name));
    const removed = [...new Set([...signals.slice(0, step), ...byHand])];
    return { credit, signals, removed, after: softmax(without(rows, removed)) };
  },
});
