import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, point, seed, view } from '../../../figure/params';
import { stream } from '../../../math/random';
import { leafCount } from '../../../math/trees';
import { familyOf, sampleTrees, STEP } from '../model/painting';
import { sparsest } from '../model/sparsest';

const SHOWN = 16;
const CHESSBOARD = '0101101001011010';

export default defineFigure({
  title: 'How many decision trees draw the same picture?',
  caption:
    'A decision tree colours the grid by asking yes-or-no questions, and each leaf fills one box. Paint the grid, then tap a tree to see its cuts beside those of a smallest tree. Move the dot to follow one cell through both. We count the trees that cut along grid lines and stop at boxes of one colour.',
  params: {
    painting: grid({ label: 'Painting', default: STEP }),
    tree: view(number({ label: 'Tree opened', default: 3, min: 0, max: SHOWN - 1, integer: true })),
    cell: view(
      point({ label: 'Cell followed', default: [3, 3], min: [1, 1], max: [4, 4], step: 1 }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'step',
      label: 'A step',
      caption: 'Thousands of trees agree on the colour of every cell. Four leaves are enough.',
      values: {},
    },
    {
      name: 'one-line',
      label: 'One line',
      caption: 'One question draws this picture. Most trees ask ten or so, and gain nothing.',
      values: { painting: '0011001100110011' },
    },
    {
      name: 'island',
      label: 'An island',
      caption:
        'Four cuts fence off the island, in any of 24 orders. The smallest tree is not unique.',
      values: { painting: '0000011001100000' },
    },
    {
      name: 'chessboard',
      label: 'Chessboard',
      caption: 'More copies than ever, but nothing to shrink: every tree needs all 16 leaves.',
      values: { painting: CHESSBOARD },
    },
  ],
  parts: {
    ring: 'The painting, ringed by its trees',
    brush: 'The brush',
    cuts: 'A smallest tree and its cuts',
    second: 'A second tree and its cuts',
    follow: 'One cell, followed through both',
    sizes: 'How many trees have each size',
  },
  beats: [
    {
      name: 'boxes',
      headline: 'Each leaf colours one box.',
      picture:
        'The tree has three questions and four leaves. Its four boxes draw a green staircase.',
      show: ['cuts', 'follow'],
    },
    {
      name: 'second',
      headline: 'Other cuts can draw the same picture.',
      picture:
        'A tree with eleven leaves cuts the grid into eleven boxes, and draws the same staircase.',
      show: ['cuts', 'second', 'follow'],
    },
    {
      name: 'ring',
      headline: 'Thousands of trees draw this one staircase.',
      picture: 'The staircase is ringed by sixteen of its 4,669 trees, all of different shapes.',
      values: { painting: STEP },
      show: ['ring'],
    },
    {
      name: 'sizes',
      headline: 'Nearly all of them are bigger than they need to be.',
      picture:
        'Bars count the trees by their leaves, from 4 to 16. The bar for 4 leaves is a sliver.',
      values: { painting: STEP },
      show: ['sizes'],
    },
    {
      name: 'chessboard',
      headline: 'A chessboard has many twins, and nothing to shrink.',
      picture: 'A chessboard, ringed by trees that all have sixteen leaves.',
      values: { painting: CHESSBOARD },
      show: ['ring', 'brush'],
    },
  ],
  compute({ painting, seed }) {
    const family = familyOf(painting);
    const sample = sampleTrees(family, SHOWN, stream(seed, 'trees shown'));
    const smallest = sparsest(sample[0]);
    const others = sample.filter((tree) => JSON.stringify(tree) !== JSON.stringify(smallest));
    return {
      count: family.count,
      bySize: family.bySize,
      trees: [smallest, ...others].slice(0, SHOWN),
    };
  },
  measure({ count, bySize, trees }, { tree, cell }) {
    const opened = Math.min(tree, trees.length - 1);
    const [leaves, fewest] = [trees[opened], trees[0]].map(leafCount);
    const compared = [trees[0], trees[opened]];
    return { count, bySize, trees, compared, opened, leaves, fewest, cell: cell.map(Math.round) };
  },
  readouts: {
    trees: { label: 'Trees that draw it', value: ({ count }) => count, format: whole },
    leaves: { label: 'Leaves in this tree', value: ({ leaves }) => leaves, format: whole },
    fewest: {
      label: 'Fewest leaves',
      value: ({ fewest }) => fewest,
      format: whole,
      role: 'method',
    },
    'sparsest-trees': {
      label: 'Trees that small',
      value: ({ bySize, fewest }) => bySize[fewest],
      format: whole,
      role: 'method',
    },
  },
  summary: ({ count, leaves, fewest }) =>
    count === 1
      ? 'A picture of one colour needs no questions: its tree is a single leaf.'
      : `${whole(count)} trees draw this picture. The one opened has ${leaves} leaves, and the smallest has ${fewest}.`,
  table: ({ bySize }) => ({
    columns: ['Leaves', 'Trees'],
    rows: bySize.flatMap((trees, leaves) => (trees ? [[leaves, trees]] : [])),
  }),
  provenance: {
    paper:
      'The idea that one sparsest tree can stand for all that share its boundary. Treating a tree’s leaves as rows to get right comes from the authors’ code.',
    ours: 'The grid, the exact count, and the search that finds the smallest tree. The other trees shown are drawn at random, all equally likely; New seed draws more.',
    omitted:
      'Trees that go on cutting a box of one colour, or cut between grid lines. With those, the count is infinite.',
  },
});
