import { min } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number } from '../../../figure/params';
import { leafBoxes } from '../../../math/trees';
import { DEEP, NEAR, question, WORDY } from '../model/guides';
import { search } from '../model/sparsest';

const TESTS = {
  fifty: { feature: 0, threshold: 50 },
  length: { feature: 0, threshold: 46 },
  depth: { feature: 1, threshold: DEEP },
};

export default defineFigure({
  title: 'How do you find a tree’s smallest twin?',
  caption:
    'A wordy guide’s five leaves own five boxes, green for Chinstrap and grey for any other kind. The search tries each of the guide’s questions first, sends every box to its side or to both, and solves each side in the same way. Boxes of one colour need only a leaf. Choose the first question, and count the leaves.',
  params: {
    first: choice({
      label: 'Ask first',
      default: 'length',
      labels: { fifty: 'length 50', length: 'length 46', depth: 'depth 17' },
    }),
    levels: number({ label: 'Questions asked', default: 3, min: 0, max: 3, integer: true }),
  },
  presets: [
    {
      name: 'sparsest',
      label: 'A good start',
      caption: 'Box 1 goes both ways, and three leaves are enough.',
      values: {},
    },
    {
      name: 'wordy',
      label: 'A bad start',
      caption: 'After asking about 50, both sides are still mixed. That costs five leaves.',
      values: { first: 'fifty' },
    },
  ],
  parts: {
    guide: 'The wordy guide',
    boxes: 'Its boxes, sorted by the search',
    settings: 'The first question, and how far the search has gone',
    tries: 'The cost of each first question',
  },
  passing: ['guide'],
  beats: [
    {
      name: 'boxes',
      headline: 'Forget the tree, and keep its boxes.',
      picture: 'A tree with five leaves, above its five boxes. Boxes 3 and 5 are green.',
      values: { first: 'length', levels: 0 },
      show: ['guide', 'boxes'],
    },
    {
      name: 'ask',
      headline: 'Try a question, and send each box to its side, or to both.',
      picture:
        'Longer than 46? Boxes 1 and 2 go to no, and make a leaf. Boxes 1, 3, 4 and 5 go to yes.',
      values: { levels: 1 },
      show: ['boxes'],
    },
    {
      name: 'again',
      headline: 'A side with both colours is the same puzzle, but smaller.',
      picture: 'Deeper than 17? Grey boxes 1 and 4 make a leaf, and green 3 and 5 make another.',
      values: { levels: 3 },
      show: ['boxes'],
    },
    {
      name: 'tries',
      headline: 'Try every question, and keep one that needs the fewest leaves.',
      picture:
        'Starting with length 50 costs 3 + 2 leaves. Length 46 and depth 17 each cost 1 + 2.',
      show: ['tries'],
    },
  ],
  compute({ first, levels }) {
    const { startingWith } = search(WORDY);
    const tries = Object.values(TESTS).map((test) => ({ test, ...startingWith(test)! }));
    return {
      levels,
      boxes: leafBoxes(WORDY, NEAR),
      tries,
      chosen: tries.find(({ test }) => test === TESTS[first])!,
      fewest: min(tries, ({ leaves }) => leaves)!,
    };
  },
  readouts: {
    leaves: {
      label: 'Leaves from this start',
      value: ({ chosen }) => chosen.leaves,
      format: whole,
    },
    fewest: {
      label: 'Fewest leaves',
      value: ({ fewest }) => fewest,
      format: whole,
      role: 'method',
    },
  },
  summary: ({ chosen, fewest }) =>
    `Starting with “${question(chosen.test)}” takes ${chosen.leaves} leaves. The fewest possible is ${fewest}.`,
  table: ({ tries }) => ({
    columns: ['First question', 'Leaves for no', 'Leaves for yes', 'In all'],
    rows: tries.map(({ test, sides, leaves }) => [
      question(test),
      ...sides!.map((side) => side.leaves),
      leaves,
    ]),
  }),
  provenance: {
    paper:
      'Finding the smallest tree that gives each box its answer, with the original’s questions, from the authors’ code.',
    ours: 'The guide, and this plain recursion.',
    omitted: 'The authors’ solver, a modified STreeD.',
  },
});
