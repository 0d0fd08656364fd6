import { sort, sum } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, point, view } from '../../../figure/params';
import { leafCount, predict } from '../../../math/trees';
import { penguinCensus } from '../model/census';
import { disagreements } from '../model/equivalence';
import { NEAR } from '../model/guides';
import { CREDIT } from '../model/penguins';
import { sparsest } from '../model/sparsest';

/** Guides are numbered as the census numbers its trees, at its default settings. */
const [FIRST, WORDY] = [131, 145];
const kind = (answer: number): string => (answer ? 'a Chinstrap' : 'another kind');

export default defineFigure({
  title: 'Do two different field guides ever disagree?',
  caption:
    'Each guide is a decision tree that spots Chinstrap penguins by their beaks, in millimetres. Drag the callipers to change the beak. Guides that colour the same part of the map green are twins: they always agree. The stacks sort all the nearly-best guides into twins. Tap one to see some of its trees.',
  params: {
    beak: view(
      point({
        label: 'Beak length and depth',
        default: [50, 19],
        min: [39, 15],
        max: [53, 20],
        step: 1,
      }),
    ),
    rival: view(
      choice({
        label: 'Second guide',
        default: '129',
        labels: { 129: '129', 122: '122' } as Record<'129' | '122', string>,
      }),
    ),
    stack: view(number({ label: 'Stack opened', default: 1, min: 1, max: 19, integer: true })),
  },
  presets: [
    {
      name: 'twins',
      label: 'Twins',
      caption: 'The questions come in another order, and no beak can tell.',
      values: {},
    },
    {
      name: 'witness',
      label: 'A witness',
      caption: 'Guide 122 says 44 in place of 46, and a beak in between sets them arguing.',
      values: { rival: '122', beak: [45, 18] },
    },
  ],
  parts: {
    beach: 'The penguin and its guide',
    second: 'A second guide',
    pictures: 'Each guide’s picture, under it',
    atlas: 'The pictures, as a panel of their own',
    crowd: 'All the good guides',
    cards: 'A card for each guide',
    stacks: 'The stacks of twins',
    short: 'The shortest guide for each stack',
    reported: 'What the paper found',
  },
  passing: ['pictures', 'cards', 'short', 'reported'],
  beats: [
    {
      name: 'guide',
      headline: 'A decision tree is a field guide.',
      picture:
        'A penguin in a scarf has callipers on its beak. A flowchart asks about length, then depth, and says Chinstrap.',
      show: ['beach'],
    },
    {
      name: 'second',
      headline: 'Can you make a penguin that two guides argue about?',
      picture: 'A second flowchart asks about depth first. Both say Chinstrap.',
      values: { rival: '129' },
      show: ['beach', 'second'],
    },
    {
      name: 'twins',
      headline: 'Different questions can draw one picture.',
      picture: 'Under each guide is a map of beaks, with the same corner green.',
      values: { rival: '129', beak: [50, 18] },
      show: ['beach', 'second', 'pictures'],
    },
    {
      name: 'witness',
      headline: 'One witness proves two guides different.',
      picture:
        'A third guide’s green corner is wider by a strip. The penguin stands in it, and the guides disagree.',
      values: { rival: '122', beak: [45, 18] },
      show: ['beach', 'second', 'pictures'],
    },
    {
      name: 'crowd',
      headline: 'Many guides fit real penguins nearly as well as the best.',
      picture: '158 cards, each with a differently drawn tree.',
      show: ['crowd', 'cards'],
    },
    {
      name: 'stacks',
      headline: 'The 158 guides hold only 19 opinions.',
      picture: 'The cards fall into 19 stacks, each with its picture on top. The tallest holds 41.',
      show: ['crowd', 'cards', 'stacks'],
    },
    {
      name: 'short',
      headline: 'Keep one of each, as short as it can be.',
      picture:
        'A guide with five leaves becomes a twin with three. One short card is left of each stack.',
      show: ['crowd', 'cards', 'short'],
    },
    {
      name: 'reported',
      headline: 'Many shallow ensembles lose over 15% of their leaves, and no prediction changes.',
      picture: 'As reported: a row of trees has dropped fifteen of its hundred leaves.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute() {
    const { trees, stacks } = penguinCensus(3, 0.03, 1);
    const kept = stacks.map((stack) => ({
      ...stack,
      members: sort(stack.members, (member) => leafCount(trees[member])),
      shortest: sparsest(trees[stack.members[0]]),
    }));
    return {
      trees,
      stacks: kept,
      wordy: { number: WORDY, before: trees[WORDY - 1], after: sparsest(trees[WORDY - 1]) },
      leaves: {
        before: sum(trees, leafCount),
        after: sum(kept, ({ shortest }) => leafCount(shortest)),
      },
    };
  },
  measure(census, { beak: [length, depth], rival }) {
    const beak: [number, number] = [Math.round(length), Math.round(depth)];
    const numbers = [FIRST, Number(rival)];
    const [a, b] = numbers.map((number) => census.trees[number - 1]);
    const answers = [a, b].map((tree) => predict(tree, beak));
    return {
      ...census,
      beak,
      numbers,
      guides: [a, b],
      answers,
      disputed: disagreements(a, b, NEAR),
    };
  },
  readouts: {
    guides: { label: 'Good guides', value: ({ trees }) => trees.length, format: whole },
    opinions: {
      label: 'Stacks of twins',
      value: ({ stacks }) => stacks.length,
      format: whole,
      role: 'method',
    },
    'leaves-before': {
      label: 'Leaves in all',
      value: ({ leaves }) => leaves.before,
      format: whole,
    },
    'leaves-after': {
      label: 'Leaves needed',
      value: ({ leaves }) => leaves.after,
      format: whole,
      role: 'method',
    },
  },
  summary: ({ numbers, answers, beak }) =>
    `For a beak of ${beak.join(' by ')} mm, guide ${numbers[0]} says ${kind(answers[0])} and guide ${numbers[1]} says ${kind(answers[1])}.`,
  table: ({ stacks }) => ({
    columns: ['Stack', 'Guides', 'Leaves in the shortest'],
    rows: stacks.map(({ members, shortest }, i) => [i + 1, members.length, leafCount(shortest)]),
  }),
  provenance: {
    paper:
      'Keeping one sparsest tree for each boundary. The test for twins and the sorting follow the authors’ code.',
    ours: `The task and its trees, which ask up to three questions from a menu of eight. The drawn beak exaggerates differences, and the pictures on the stacks are not to scale. ${CREDIT}`,
    omitted: 'The authors’ data sets and timings.',
  },
});
