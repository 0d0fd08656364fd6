import { filled } from '../../../src/math/linear';
import { leafBoxes, splitsOf, type Tree } from '../../../src/math/trees';
import type definition from '../../../src/papers/tree-compression/figures/send-a-box.figure';
import { pointIn } from '../../../src/papers/tree-compression/model/equivalence';
import { near, NEAR } from '../../../src/papers/tree-compression/model/guides';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

type Nested = number | [feature: number, threshold: number, no: Nested, yes: Nested];
type Piece = [low: number[], high: number[], answer: number];

const treeOf = (tree: Nested): Tree =>
  typeof tree === 'number'
    ? tree
    : { feature: tree[0], threshold: tree[1], left: treeOf(tree[2]), right: treeOf(tree[3]) };

/** Guide B's leaves. It is sent with their places as its answers, to learn where each piece lands. */
const LEAVES = [
  { way: 'n', landed: 0 },
  { way: 'yn', landed: 0 },
  { way: 'yy', landed: 1 },
];

export default labFor<typeof definition>()({
  title: 'Send a box down a tree',
  task: `Write the heart of the exact test. A box holds the points above \`low[f]\` and up to \`high[f]\`, in each measurement \`f\`. There may be any number of measurements, and the box that you are given is finite, and never empty.

A tree is either a leaf, which is just its answer as an \`int\`, or a list \`[f, t, no, yes]\`. That asks whether measurement \`f\` is greater than \`t\`, and \`no\` and \`yes\` are trees too.

Return \`[low, high, answer]\` for each piece that reaches a leaf, in any order. Drop empty pieces, and do not join neighbours.

The tree \`[0, 44, 0, [1, 17, 0, 1]]\` cuts the box from \`[38, 14]\` to \`[46, 21]\` into three: \`[[38, 14], [44, 21], 0]\`, \`[[44, 14], [46, 17], 0]\` and \`[[44, 17], [46, 21], 1]\`.`,
  solution,
  expected: (tree: Nested, low: number[], high: number[]) =>
    leafBoxes(treeOf(tree), { low, high }).map((box): Piece => [box.low, box.high, box.value]),
  anyOrder: true,
  worked: [
    [0, 44, 0, [1, 17, 0, 1]],
    [38, 14],
    [46, 21],
  ],
  edges: [
    [1, [38], [54]],
    [[0, 46, 0, 1], [46], [60]],
    [[0, 46, 0, 1], [38], [46]],
    [[0, 46, 1, 1], [38], [54]],
    [[0, 46, 0, [0, 44, 0, 1]], [38], [54]],
    [[0, 0.5, 0, 1], [0], [1]],
  ],
  random(random, size): [Nested, number[], number[]] {
    const features = 1 + random.integer(Math.min(size, 3));
    const grow = (depth: number): Nested => {
      const next = (): Nested => grow(random.integer(4) ? depth - 1 : 0);
      return depth
        ? [random.integer(features), random.integer(11) - 3, next(), next()]
        : random.integer(3);
    };
    const low = filled(features, () => random.integer(5) - 3);
    return [grow(Math.min(size, 4)), low, low.map((edge) => edge + 2 + random.integer(7))];
  },
  mistakes: [
    {
      swap: ['start[feature] < end[feature]', 'True'],
      hint: 'A question can miss the box altogether. Follow a branch only if its part of the box is not empty.',
    },
    {
      swap: ['start[feature] < end[feature]', 'start[feature] <= end[feature]'],
      hint: 'A range leaves out its low end, so one from 46 to 46 is empty. Keeping it can give twins a witness.',
    },
    {
      swap: ['list(low), list(high)', 'low, high'],
      hint: 'Copy low and high before changing them. Otherwise one branch’s cut also cuts the other.',
    },
    {
      swap: [
        'min(high[feature], threshold)\n    yes_low[feature] = max(low[feature], threshold)',
        'yes_low[feature] = threshold',
      ],
      hint: 'A threshold outside the box must not stretch it. Use min for the new high end, and max for the new low one.',
    },
  ],
  figure: {
    name: 'send-a-box',
    start: 'beat=twins',
    show: ['a', 'b', 'tally', 'length'],
    caption:
      'Your function cuts guide A’s boxes on their way down guide B. At a threshold of 46 the guides are twins, so there should be four pieces and no clash. Move it, and a witness should appear.',
  },
  drive(cut, { b, boxes }, { box: sent }) {
    const [first, second] = splitsOf(b);
    const tree: Nested = [
      first.feature,
      first.threshold,
      0,
      [second.feature, second.threshold, 1, 2],
    ];
    const pieces = boxes
      .filter(({ name }) => sent === 'all' || name === sent)
      .map(near)
      .flatMap(({ low, high, value, number }) =>
        cut(tree, low, high).map(([from, to, leaf]) => ({
          // Python is sent only the close-up, whose edges stand for no edge at all.
          low: from.map((edge, i) => (edge === NEAR.low[i] ? -Infinity : edge)),
          high: to.map((edge, i) => (edge === NEAR.high[i] ? Infinity : edge)),
          ...LEAVES[leaf],
          value,
          number,
          clash: LEAVES[leaf].landed !== value,
        })),
      );
    const clashing = pieces.filter(({ clash }) => clash);
    return { pieces, clashes: clashing.length, witness: clashing[0] && pointIn(clashing[0]) };
  },
});
