import { filled } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/dc-sae/figures/one-dial-or-two.figure';
import { arrowAt, COPY, OTHER } from '../../../src/papers/dc-sae/model/dial';
import { contrast, TEMPERATURE } from '../../../src/papers/dc-sae/model/losses';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

/** Shorter than 1, so that a dot product cannot pass for the cosine. */
const codeAt = (degrees: number): number[] => arrowAt(degrees).map((part) => 0.7 * part);

export default labFor<typeof definition>()({
  title: 'Write the contest',
  task: `One function serves for both the pull and the push. \`anchor\` is a recording’s code, a list of numbers. \`positives\` is a list of the codes that should win, and \`negatives\` of those that should lose.

Each of them scores $\\exp(\\text{cosine}/t)$, by its cosine with the anchor: their dot product, divided by both of their lengths. Add up the positives’ scores to get $P$, and the negatives’ to get $N$. Return $\\ln(1 + N/P)$.

All codes have equally many numbers, and none is all zeros. \`t\` is at least 0.1. There is at least one positive. With no negatives, $N = 0$.

Take \`anchor = [2, 0]\`, \`positives = [[3, 0], [3, 4]]\`, \`negatives = [[0, 1], [4, 3]]\` and \`t = 0.5\`. The cosines are 1 and 0.6, then 0 and 0.8. So $P = 10.71$ and $N = 5.95$, and the loss is about \`0.442\`.`,
  solution,
  expected(anchor: number[], positives: number[][], negatives: number[][], t: number) {
    const contest = {
      anchor: 0,
      positives: positives.map((_, i) => 1 + i),
      negatives: negatives.map((_, i) => 1 + positives.length + i),
    };
    return contrast([anchor, ...positives, ...negatives], [contest], t).loss;
  },
  worked: [
    [2, 0],
    [
      [3, 0],
      [3, 4],
    ],
    [
      [0, 1],
      [4, 3],
    ],
    0.5,
  ],
  edges: [
    [[2, 0], [[3, 0]], [[0, 1]], TEMPERATURE],
    [[1, 2], [[2, 1]], [], TEMPERATURE],
    [[1, 0], [[-1, 0]], [[1, 0]], 0.1],
    [[1, 1], filled(3, () => [1, 1]), filled(20, () => [1, 1]), TEMPERATURE],
  ],
  random(random, size): [number[], number[][], number[][], number] {
    const code = (): number[] =>
      random.shuffled([random.uniform(0.5, 2), ...filled(size, () => random.normal())]);
    const codes = (): number[][] => filled(1 + random.integer(size), code);
    return rounded([code(), codes(), codes(), random.uniform(0.2, 1)], 1);
  },
  mistakes: [
    {
      swap: ['dot / (math.hypot(*anchor) * math.hypot(*code))', 'dot'],
      hint: 'That is the dot product. Divide it by both lengths, or a code can win just by growing.',
    },
    {
      swap: ['1 + N / P', 'N / P'],
      hint: 'The positives belong in the total too. Their share is P / (P + N), so the loss is never below zero.',
    },
    {
      swap: ['math.exp(cosine / t)', 'math.exp(cosine) / t'],
      hint: 'Divide the cosine by t before you exponentiate. Outside, t cancels between N and P, and sharpens nothing.',
    },
  ],
  figure: {
    name: 'one-dial-or-two',
    start: 'beat=compromise',
    readouts: ['pull-loss', 'push-loss', 'total'],
    caption:
      'Your function draws the pull’s loss and the push’s, for codes of length 0.7 and t = 0.3. Drag Bo’s angle. Correct curves cross at 60°, where their total is least, at 0.346.',
  },
  drive(lossOf, scene, values) {
    const duel = (positive: number, negative: number): number =>
      lossOf(codeAt(0), [codeAt(positive)], [codeAt(negative)], TEMPERATURE);
    function at(angle: number): (typeof scene.curves)[number] {
      const [pull, push] = [duel(angle, OTHER), duel(COPY, angle)];
      return { angle, pull, push, total: pull + push };
    }
    const { pull, push, total } = at(values.angle);
    return {
      curves: scene.curves.map(({ angle }) => at(angle)),
      pull: { ...scene.pull, loss: pull },
      push: { ...scene.push, loss: push },
      total,
    };
  },
});
