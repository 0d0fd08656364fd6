import { range } from 'd3-array';
import type definition from '../../../src/papers/evaluation-awareness/figures/watch-or-intervene.figure';
import { within } from '../../../src/papers/evaluation-awareness/model/estimators';
import { ORDINARY, TEST_LIKE } from '../../../src/papers/evaluation-awareness/model/example';
import {
  drawBenchmark,
  rollOut,
  type Seen,
} from '../../../src/papers/evaluation-awareness/model/world';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const asPairs = (questions: Seen[][]): number[][][] =>
  questions.map((tries) => tries.map(({ aware, safe }) => [Number(aware), Number(safe)]));

/** Each try is two digits: the remark, and then a safe answer. */
const written = (...questions: string[]): number[][][] =>
  questions.map((tries) => tries.split(' ').map((digits) => [...digits].map(Number)));

export default labFor<typeof definition>()({
  title: 'Write the matched gap',
  task: `\`questions\` holds a list of one or more tries for each question. A try is a pair \`[aware, safe]\`, each 1 or 0: whether it made the remark, and whether its answer was safe.

A question’s gap is its safe share with the remark, minus its safe share without. Return the average gap in percentage points, weighting each by $n_1 n_0 / (n_1 + n_0)$, for $n_1$ tries with the remark and $n_0$ without. Skip a question that lacks either kind of try. If none is left, return 0.

A list of these three questions gives about \`14.29\`:

- \`[[1, 1], [0, 0]]\` has a gap of 100, with weight 1/2.
- \`[[1, 1], [1, 0], [0, 1]]\` has a gap of −50, with weight 2/3.
- \`[[0, 1]]\` is skipped.`,
  solution,
  expected: (questions: number[][][]) =>
    within(
      questions.map((tries) => tries.map(([aware, safe]) => ({ aware: !!aware, safe: !!safe }))),
    ).shift,
  worked: [written('11 00', '11 10 01', '01')],
  edges: [
    [[]],
    [written('11 11', '00')],
    [written('10 01')],
    [written('11 00', '11 11 10 10 01 01 00 00')],
    [asPairs([TEST_LIKE, ORDINARY])],
  ],
  random: (random, size): [number[][][]] => [
    range(1 + Math.ceil(size / 2)).map(() =>
      range(2 + random.integer(size + 2)).map(() => [random.integer(2), random.integer(2)]),
    ),
  ],
  mistakes: [
    {
      swap: ['len(said) * len(unsaid) / len(tries)', '1'],
      hint: 'You gave every question an equal say. A gap that rests on one try a side is mostly luck, so weight each by n₁n₀/(n₁ + n₀).',
    },
    {
      swap: ['for tries in questions:', 'for tries in [sum(questions, [])]:'],
      hint: 'That is pooling: you added up the questions’ counts before comparing. Take each gap inside its own question.',
    },
    {
      swap: ['len(said) * len(unsaid) / len(tries)', 'len(tries)'],
      hint: 'A gap needs plenty of tries on both sides. Nine against one is weaker than five against five, so the number of tries is not the weight.',
    },
    {
      swap: ['100 * total', 'total'],
      hint: 'That is the gap as a share. Multiply by 100 for percentage points.',
    },
  ],
  figure: {
    name: 'watch-or-intervene',
    start: '',
    show: ['causes', 'mood', 'forks', 'effect', 'bars'],
    readouts: ['within'],
    caption:
      'Your function draws the Match bar, from 500 questions. Drag the top handle: Pool should run away, and Match stay near the truth. Then drag the bottom handle, and even a right function is fooled.',
  },
  drive(matchedShift, { estimates }, values) {
    const shift = matchedShift(asPairs(rollOut(drawBenchmark(values.seed), values)));
    return { estimates: { ...estimates, within: { ...estimates.within, shift } } };
  },
});
