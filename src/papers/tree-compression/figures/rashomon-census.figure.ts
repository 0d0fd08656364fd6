import { maxIndex, min } from 'd3-array';
import { percent, plain, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { leafCount, predict } from '../../../math/trees';
import { CELLS, centred, penguinCensus, quizAfter, votes } from '../model/census';
import { disagreements, findWitness } from '../model/equivalence';
import { BEAKS, CREDIT } from '../model/penguins';

/** More trees than any setting gives, so that it can stand for "all of them". */
const PLENTY = 5000;
/** The quiz's table has room for this many trees. */
const QUIZZED = 7;
const treeNumber = (label: string, initial: number): ReturnType<typeof number> =>
  number({ label, default: initial, min: 1, max: PLENTY, integer: true });

export default defineFigure({
  title: 'How many of the good trees are really different?',
  caption:
    'Every nearly-best tree for spotting Chinstrap penguins goes on the stack for its boundary, sketched on top. Green means Chinstrap. Tap two stacks, or one twice, to test two trees. Press play to watch the sorting: each diamond is a witness, a beak that told two trees apart. New seed shuffles the order.',
  params: {
    slack: number({ label: 'Slack ε', default: 0.03, min: 0.01, max: 0.04, step: 0.005 }),
    depth: number({ label: 'Depth limit', default: 3, min: 3, max: 4, integer: true }),
    seed: seed(),
    sorted: view(treeNumber('Trees sorted', PLENTY)),
    a: view(treeNumber('Tree A', 31)),
    b: view(treeNumber('Tree B', 17)),
    vote: view(
      choice({
        label: 'One vote per',
        default: 'tree',
        labels: { tree: 'tree', boundary: 'boundary' },
      }),
    ),
  },
  presets: [
    {
      name: 'twins',
      label: 'Twins',
      caption: 'A and B ask different questions, yet no beak of any size can tell them apart.',
      values: {},
    },
    {
      name: 'witness',
      label: 'A witness',
      caption: 'Trees from different stacks disagree somewhere, and the test says where.',
      values: { b: 29 },
    },
    {
      name: 'early',
      label: 'Early on',
      caption: 'Twelve trees in, seven witnesses are enough to tell all the stacks apart.',
      values: { sorted: 12, a: 5, b: 12 },
    },
    {
      name: 'fair-vote',
      label: 'Vote by boundary',
      caption: 'Count each boundary once, and the vote in the marked box is less one-sided.',
      values: { vote: 'boundary' },
    },
    {
      name: 'deeper',
      label: 'Deeper',
      caption:
        'One more level and a little more slack: about 20 times the trees, but 4 times the boundaries.',
      values: { depth: 4, slack: 0.04 },
    },
  ],
  parts: {
    map: 'The penguins',
    first: 'Tree A',
    second: 'Tree B, and where they disagree',
    ballot: 'The vote',
    quiz: 'The quiz',
    newcomer: 'The latest tree, taking the quiz',
    stacks: 'The stacks',
    settings: 'The slack and the depth limit',
  },
  passing: ['quiz', 'newcomer'],
  beats: [
    {
      name: 'penguins',
      headline: 'The first good tree starts the first stack.',
      picture:
        'Penguins by beak length and depth. A tree with three leaves shades the corner where most Chinstraps are.',
      values: { sorted: 1, a: 1, b: 1 },
      show: ['map', 'first'],
    },
    {
      name: 'witness',
      headline: 'The second tree differs, and we keep the witness.',
      picture: 'A second tree disagrees in one patch. A diamond marks a beak of 45 by 18.5 mm.',
      values: { sorted: 2, a: 1, b: 2 },
      show: ['map', 'first', 'second'],
    },
    {
      name: 'quiz',
      headline: 'The witnesses make a quiz that every stack answers differently.',
      picture: 'A table of four stacks and three witnesses. No two rows of answers are alike.',
      values: { sorted: 5 },
      show: ['quiz'],
    },
    {
      name: 'match',
      headline: 'A new tree’s answers match one stack at most.',
      picture: 'Tree 6 answers as tree 5 does. One exact test shows that they are twins.',
      values: { sorted: 6 },
      show: ['quiz', 'newcomer'],
    },
    {
      name: 'longer',
      headline: 'When a match is no twin, the quiz gains a witness.',
      picture: 'Tree 7 matches tree 4 on three witnesses. A fourth column tells them apart.',
      values: { sorted: 7 },
      show: ['quiz', 'newcomer'],
    },
    {
      name: 'stacks',
      headline: 'Sorting takes at most one exact test per tree.',
      picture: 'All 158 trees stand in 19 stacks. Two are far taller than the rest.',
      values: { sorted: PLENTY },
      show: ['stacks'],
    },
  ],
  worker: true,
  compute: ({ slack, depth, seed }) => penguinCensus(depth, slack, seed),
  measure(census, values) {
    const { trees, filings, witnesses, stacks } = census;
    const sorted = Math.min(values.sorted, trees.length);
    const totals = filings[sorted - 1];
    const sofar = stacks.map(({ members, answers }) => ({
      answers,
      members: members.filter((tree) => tree < sorted),
      finalSize: members.length,
    }));
    const shares = { tree: votes(sofar, 'tree'), boundary: votes(sofar, 'boundary') };
    // Rounding settles ties between cells in favour of the first.
    const swayed = maxIndex(CELLS, (_, i) =>
      Math.round(1e9 * Math.abs(shares.tree[i] - shares.boundary[i])),
    );
    const pair = [values.a, values.b].map((tree) => Math.min(tree, trees.length) - 1);
    const [a, b] = pair.map((index) => trees[index]);
    const found = findWitness(a, b);
    const witness = found && centred(found);
    return {
      filings,
      sorted,
      quiz: quizAfter(census, Math.min(sorted, QUIZZED)),
      stacks: sofar,
      boundaries: sofar.filter(({ members }) => members.length).length,
      exactTests: totals.exactTests,
      witnesses: witnesses.slice(0, totals.witnesses),
      shares: shares[values.vote],
      swayed,
      pair,
      compared: [a, b],
      witness,
      believer: witness && (predict(a, witness) ? 'A' : 'B'),
      disputed: disagreements(a, b, BEAKS),
      trees,
    };
  },
  readouts: {
    trees: { label: 'Trees', value: ({ sorted }) => sorted, format: whole, role: 'baseline' },
    boundaries: {
      label: 'Boundaries',
      value: ({ boundaries }) => boundaries,
      format: whole,
      role: 'method',
    },
    'exact-tests': {
      label: 'Exact tests run',
      value: ({ exactTests }) => exactTests,
      format: whole,
    },
    vote: {
      label: 'Vote in the marked box',
      value: ({ shares, swayed }) => shares[swayed],
      format: percent(),
    },
  },
  summary: ({ sorted, boundaries, witness, believer }) =>
    `Trees sorted: ${whole(sorted)}. Boundaries: ${boundaries}. ${
      witness
        ? `Only tree ${believer} calls a beak of ${witness.map(plain).join(' by ')} mm a Chinstrap.`
        : 'Trees A and B agree everywhere.'
    }`,
  table: ({ stacks, trees }) => ({
    columns: ['Stack', 'Trees', 'Fewest leaves'],
    rows: stacks.flatMap(({ members }, i) =>
      members.length
        ? [[i + 1, members.length, min(members, (tree) => leafCount(trees[tree]))!]]
        : [],
    ),
  }),
  provenance: {
    paper:
      'The exact test, the sorting by witnesses and the definition of the Rashomon set, all from the authors’ code.',
    ours: `The task, the eight allowed questions, the enumeration and the vote. The marked box is the one where the two ways of voting differ most. Witnesses are drawn in the middle of their cell, and the sketches give all cells one size. ${CREDIT}`,
    omitted:
      'The authors’ data sets and timings. Trees with an empty leaf, or with sibling leaves that agree, are not counted.',
  },
});
