import { greatest } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { leafBoxes } from '../../../math/trees';
import { pounds } from '../marks/labels';
import { EVERYONE, MIRA } from '../model/applicants';
import { bankOf, todaysForest } from '../model/bank';
import { TREES } from '../model/forest';
import { robust } from '../model/robustness';
import { candidates, cheapest, pairedBoxes } from '../model/search';
import { applicant, bankSeed, radius, recorded, SIMULATED_BANK } from './settings';

const PAIRS = TREES / 2;

export default defineFigure({
  title: 'Where does the search look?',
  caption:
    'Each pair of trees cuts the map into boxes, and each dot is Mira’s cheapest way into one of them. The whole forest tests every dot, and the arrow leads to the cheapest that passes. Drag Mira, or change the caution.',
  params: {
    applicant: applicant(MIRA),
    radius: radius(2),
    pairs: view(
      number({ label: 'Pairs of trees', default: PAIRS, min: 1, max: PAIRS, integer: true }),
    ),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'all',
      label: 'Every pair',
      caption: 'The arrow leads to the cheapest candidate that passes.',
      values: {},
    },
    {
      name: 'one',
      label: 'One pair',
      caption: 'With few candidates, the advice is dearer.',
      values: { pairs: 1 },
    },
  ],
  parts: {
    map: 'The map of applicants',
    boxes: 'The latest pair’s boxes',
    example: 'The way into one box',
    spots: 'The candidates',
    pairs: 'How many pairs propose candidates',
    test: 'The test, and the cheapest candidate to pass',
  },
  passing: ['example'],
  beats: [
    {
      name: 'boxes',
      headline: 'Each box has one cheapest way in.',
      picture:
        'Two trees cut the map into boxes. One is shaded, and an arrow leads from Mira to its nearest corner.',
      values: { pairs: 1 },
      show: ['map', 'boxes', 'example'],
    },
    {
      name: 'candidates',
      headline: 'All the pairs together propose hundreds of candidates.',
      picture: 'Dots fill the map above and to the right of Mira.',
      values: { pairs: PAIRS },
      show: ['map', 'spots', 'pairs'],
    },
    {
      name: 'cheapest',
      headline: 'Test them all, and keep the cheapest that passes.',
      picture: 'The dots at the top right pass, and an arrow leads to the cheapest of them.',
      values: { pairs: PAIRS, radius: 2 },
      show: ['map', 'spots', 'test'],
    },
  ],
  worker: true,
  compute: ({ seed }) => todaysForest(seed),
  measure(forest, { applicant, radius, pairs }) {
    const [{ juryAt }, valid] = [bankOf(forest), robust('chi-squared', radius)];
    const [from, used] = [recorded(applicant), forest.slice(0, 2 * pairs)];
    const actions = candidates(pairedBoxes(used), from);
    const distinct = new Map(actions.map((action) => [String(action.to), action]));
    const pair = used.slice(-2);
    const box = greatest(
      pairedBoxes(pair).filter(({ low }) => low.every((edge, i) => edge > from[i])),
      ({ low, high }) => (high[0] - low[0]) * (high[1] - low[1]),
    );
    return {
      from,
      leaves: pair.map((tree) => leafBoxes(tree, EVERYONE)),
      example: box && { box, to: candidates([box], from)[0].to },
      spots: [...distinct.values()].map((action) => ({
        ...action,
        passes: valid(juryAt(action.to)),
      })),
      best: cheapest(actions, (to) => valid(juryAt(to))),
    };
  },
  readouts: {
    candidates: { label: 'Candidates', value: ({ spots }) => spots.length, format: whole },
    cost: {
      label: 'Cost',
      value: ({ best }) => best?.cost ?? 0,
      format: (cost) => (cost ? pounds(cost) : 'no move'),
      role: 'method',
    },
  },
  summary: ({ spots, best }) =>
    `Of ${spots.length} candidates, ${best ? `the cheapest that passes costs ${pounds(best.cost)}` : 'none passes'}.`,
  table: ({ spots }) => ({
    columns: ['Income, £k', 'Savings, £k', 'Cost, £k', 'Test'],
    rows: spots.map(({ to, cost, passes }) => [...to, cost, passes ? 'passes' : 'fails']),
  }),
  provenance: {
    paper:
      'The search over the leaf boxes of paired trees, and the chi-squared test, as in the authors’ code.',
    ours: SIMULATED_BANK,
    omitted:
      'The authors’ further step inside each box, and their choice of half the trees to propose moves.',
  },
});
