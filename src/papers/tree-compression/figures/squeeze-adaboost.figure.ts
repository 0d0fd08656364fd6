import { max, sum } from 'd3-array';
import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, point, seed, toggle, view } from '../../../figure/params';
import { leafCount, predict } from '../../../math/trees';
import { adaboost, score, totalLeaves } from '../model/adaboost';
import { byAnswersOn, byBoundary, compress, keepApart } from '../model/compression';
import { CREDIT, trainingRows } from '../model/penguins';
import { survey } from '../model/survey';
import { reported } from '../reported';

/** How many trees the story meets first. */
const FEW = 3;

export default defineFigure({
  title: 'How much of a boosted ensemble can go at no cost?',
  caption:
    'AdaBoost grew these trees to spot Chinstrap penguins. A disc’s area is its tree’s weight, and it is green when that tree votes Chinstrap at the probe. The score is the green share of the weight. Drag the probe, switch merging and shrinking off and on, and watch the lower map for any change.',
  params: {
    depth: number({ label: 'Tree depth', default: 2, min: 1, max: 4, integer: true }),
    rounds: number({
      label: 'Rounds',
      default: reported.trees.value,
      min: 25,
      max: 200,
      step: 25,
      integer: true,
    }),
    merge: choice({
      label: 'Merge',
      default: 'exact',
      labels: { none: 'nothing', exact: 'exact twins', rows: 'lookalikes' },
    }),
    shrink: toggle({ label: 'Shrink each tree', default: true }),
    probe: view(
      point({ label: 'Probe', default: [54, 20], min: [32, 13], max: [60, 22], step: 0.1 }),
    ),
    seed: seed(3),
  },
  presets: [
    {
      name: 'squeezed',
      label: 'Squeezed',
      caption: 'Over a third of the leaves are gone, and the score has not changed anywhere.',
      values: {},
    },
    {
      name: 'trained',
      label: 'As trained',
      caption: 'All 100 trees, as AdaBoost left them. Nothing marks out the copies.',
      values: { merge: 'none', shrink: false },
    },
    {
      name: 'stumps',
      label: 'Stumps',
      caption:
        'Boosting keeps coming back to the same few questions, so a handful of heavy trees remain.',
      values: { depth: 1 },
    },
    {
      name: 'deep',
      label: 'Deep trees',
      caption: 'At depth 4 twins are rare, and shrinking does most of what little can be done.',
      values: { depth: 4 },
    },
    {
      name: 'lookalikes',
      label: 'Lookalikes',
      caption:
        'Merge trees that merely agree on the training penguins, and the score changes in the gaps.',
      values: { merge: 'rows', probe: [48, 21] },
    },
  ],
  parts: {
    few: 'The first three trees, voting',
    forest: 'The ensemble',
    tally: 'Where the leaves went',
    trails: 'Where the largest stack came from',
    depth: 'The depth',
    settings: 'Merging, shrinking and rounds',
    maps: 'The score, and where it changed',
  },
  passing: ['few', 'trails'],
  beats: [
    {
      name: 'three',
      headline: 'Trees vote, and some votes weigh more.',
      picture: 'Three trees judge a penguin. The two that say Chinstrap hold 76% of the weight.',
      values: { merge: 'none', shrink: false },
      show: ['few'],
    },
    {
      name: 'hundred',
      headline: 'Among a hundred trees, nothing marks out the copies.',
      picture: 'A hundred small trees, each on a disc that shows its weight and its vote.',
      show: ['forest'],
    },
    {
      name: 'merge',
      headline: 'Twins pool their weights.',
      picture:
        'Thirty trees slide onto their twins, whose discs grow. Lines trace the largest stack.',
      values: { merge: 'exact' },
      show: ['forest', 'tally', 'trails'],
    },
    {
      name: 'shrink',
      headline: 'Each survivor shrinks to its sparsest form.',
      picture: 'Some survivors turn blue and lose leaves.',
      values: { depth: 2, merge: 'exact', shrink: true },
      show: ['forest', 'tally'],
    },
    {
      name: 'stumps',
      headline: 'A hundred stumps are only a handful of different trees.',
      picture: 'At depth 1 a few heavy trees remain, among the ghosts of the rest.',
      values: { depth: 1, merge: 'exact' },
      show: ['forest', 'tally', 'depth'],
    },
    {
      name: 'unchanged',
      headline: 'The score changes nowhere.',
      picture: 'A map of the score by beak size. Under it, the map of changes is blank.',
      values: { depth: 2, merge: 'exact' },
      show: ['maps'],
    },
    {
      name: 'lookalikes',
      headline: 'Merging mere lookalikes changes the score between the penguins.',
      picture: 'The map of changes fills with strips, where no training penguin stands.',
      values: { merge: 'rows', probe: [48, 21] },
      show: ['maps'],
    },
  ],
  worker: true,
  compute({ depth, rounds, merge, shrink, seed }) {
    const rows = trainingRows(seed);
    const ensemble = adaboost(rows, depth, rounds);
    const merges = { none: keepApart, exact: byBoundary, rows: byAnswersOn(rows) };
    const survivors = compress(ensemble, merges[merge], shrink);
    const [before, after] = [ensemble, survivors].map(totalLeaves);
    const shrunk = sum(survivors, ({ shed }) => shed);
    const leaves = { before, after, shrunk, merged: before - after - shrunk };
    // The drawing's scale comes from this, so that it holds still when merging is switched.
    const heaviest = max(compress(ensemble, byBoundary, false), ({ weight }) => weight)!;
    return { ensemble, survivors, heaviest, leaves, ...survey(ensemble, survivors) };
  },
  measure: (result, { probe }) => ({
    ...result,
    scores: [result.ensemble, result.survivors].map((voters) => score(voters, probe)),
    few: result.ensemble
      .slice(0, FEW)
      .map((voter) => ({ ...voter, vote: predict(voter.tree, probe) })),
    fewScore: score(result.ensemble.slice(0, FEW), probe),
    votes: result.survivors.map(({ tree }) => predict(tree, probe)),
  }),
  readouts: {
    trees: { label: 'Trees left', value: ({ survivors }) => survivors.length, format: whole },
    saved: {
      label: 'Leaves removed',
      value: ({ leaves }) => 1 - leaves.after / leaves.before,
      format: percent(),
      role: 'method',
    },
    'score-changed': {
      label: 'Map with a new score',
      value: ({ scoreChanged }) => scoreChanged,
      format: percent(1),
    },
    'decision-changed': {
      label: 'Map with a new decision',
      value: ({ decisionChanged }) => decisionChanged,
      format: percent(1),
    },
  },
  summary: ({ leaves, scores }) =>
    `Of ${whole(leaves.before)} leaves, ${whole(leaves.after)} remain. The score at the probe was ${fixed(4)(scores[0])}, and is now ${fixed(4)(scores[1])}.`,
  table: ({ survivors }) => ({
    columns: ['Round', 'Trees it stands for', 'Weight', 'Leaves', 'Leaves shed'],
    rows: survivors.map(({ places, weight, tree, shed }) => [
      places[0] + 1,
      places.length,
      weight,
      leafCount(tree),
      shed,
    ]),
  }),
  provenance: {
    paper:
      'Keeping one sparsest tree per boundary to compress AdaBoost, from the abstract. The exact test and the sorting follow the authors’ code.',
    ours: `This AdaBoost, trained on 274 penguins that the seed picks; adding the weights of merged trees; and the lookalike shortcut. The lower map compares every box between the trees’ thresholds, ignoring rounding below 10⁻¹². ${CREDIT}`,
    omitted:
      'The paper’s data sets. Two features make twins common, so these savings are no estimate of the paper’s.',
  },
});
