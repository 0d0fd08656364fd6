import { filled, multiply } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/preference-embeddings/figures/same-words-opposite-view.figure';
import { margin } from '../../../src/papers/preference-embeddings/model/scorer';
import { embed, SPEAKERS } from '../../../src/papers/preference-embeddings/model/sentences';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

type Texts = [anchor: number[], preferred: number[], other: number[]];
const TEXTS: Texts = [
  [0.6, 0.8],
  [0.6, -0.8],
  [-0.6, 0.8],
];

/** Scales wording by √λ. Its rows are moved up by one, which no cosine notices, but a transpose does. */
const squeeze = (size: number, lambda: number): number[][] =>
  filled(size, (row) =>
    filled(size, (entry) => (entry !== (row + 1) % size ? 0 : entry ? Math.sqrt(lambda) : 1)),
  );

export default labFor<typeof definition>()({
  title: 'Write the margin',
  task: `Training lowers $\\ln(1 + e^{-m})$. Write the margin $m = \\cos(Wa, Wp) - \\cos(Wa, Wn)$, where $a$ is \`anchor\`, $p$ is \`preferred\` and $n$ is \`other\`. A cosine is the dot product of two lists, divided by both of their lengths.

\`w\` is the square matrix $W$, as a list of rows. Each entry of $Wa$ is one row’s dot product with $a$. The three embeddings need not have length 1, and $W$ never turns one into all zeros.

Take \`w = [[1, 1], [0, 1]]\`, \`anchor = [0.6, 0.8]\`, \`preferred = [0.6, -0.8]\` and \`other = [-0.6, 0.8]\`. They become (1.4, 0.8), (−0.2, −0.8) and (0.2, 0.8). The cosines are −0.692 and 0.692, so the margin is about \`-1.384\`.`,
  solution,
  expected: (w: number[][], ...texts: Texts) => margin(w.flat(), texts),
  worked: [
    [
      [1, 1],
      [0, 1],
    ],
    ...TEXTS,
  ],
  edges: [
    [
      [
        [1, 0],
        [0, 0.5],
      ],
      ...TEXTS,
    ],
    [
      [
        [1, 0],
        [0, 0],
      ],
      ...TEXTS,
    ],
    [
      [
        [1, 0],
        [0, 1],
      ],
      [3, 4],
      [1, 2],
      [2, 4],
    ],
  ],
  random(random, size): [number[][], ...Texts] {
    const list = (): number[] =>
      rounded(
        filled(size + 1, () => random.normal()),
        1,
      );
    const w = filled(size + 1, list);
    function text(): number[] {
      const drawn = list();
      return Math.hypot(...multiply(w.flat(), drawn)) > 0.05 ? drawn : text();
    }
    return [w, text(), text(), text()];
  },
  mistakes: [
    {
      swap: ['math.hypot(*point)', '1'],
      hint: 'Those are dot products. Rescale each list to length 1 after W, or training could win just by making W larger.',
    },
    {
      swap: ['for row in w', 'for row in zip(*w)'],
      hint: 'You multiplied by the columns of W. Each entry of the result comes from one row.',
    },
    {
      swap: ['math.hypot(*point)', 'math.hypot(*text)'],
      hint: 'You divided by each list’s length before W. It is the length afterwards that counts, which is how stance grows to fill the room.',
    },
  ],
  figure: {
    name: 'same-words-opposite-view',
    start: 'beat=curves',
    readouts: ['opponent-cosine', 'ally-cosine'],
    caption:
      'Your function draws both curves, with a W that squeezes wording to each weight. It is given my sentence as both anchor and preferred, so each similarity is 1 minus the margin. Correct curves start at 1 and −1, and cross near 0.53.',
  },
  drive(marginOf, { curve }, { lambda, deleted }) {
    const [mine, ...others] = SPEAKERS.map((speaker) => embed(speaker, 1, deleted));
    function at(weight: number): { opponent: number; ally: number } {
      const w = squeeze(mine.length, weight);
      const [opponent, ally] = others.map((other) => 1 - marginOf(w, mine, mine, other));
      return { opponent, ally };
    }
    return { ...at(lambda), curve: curve.map((point) => ({ ...point, ...at(point.lambda) })) };
  },
});
