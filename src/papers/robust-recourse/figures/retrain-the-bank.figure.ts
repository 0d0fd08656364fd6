import { sum } from 'd3-array';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { leafBoxes } from '../../../math/trees';
import { EVERYONE, MIRA, records } from '../model/applicants';
import { bankOf, retrain, RETRAININGS, todaysForest, verdicts } from '../model/bank';
import { robust, standard } from '../model/robustness';
import type { Action } from '../model/search';
import { applicant, bankSeed, radius, recorded, SIMULATED_BANK } from './settings';
import { pounds } from '../marks/labels';

export interface Advice {
  action?: Action;
  verdicts: boolean[];
  kept: number;
}

const price = (cost: number): string => (cost ? pounds(cost) : 'no move');

const told = ({ action, verdicts, kept }: Advice): string =>
  action
    ? `costs ${pounds(action.cost)} and is approved by ${kept} of ${verdicts.length} retrained forests`
    : 'was not found';

export default defineFigure({
  title: 'Will the bank’s advice still work after it retrains?',
  caption:
    'A forest of decision trees refuses Mira a loan, and two arrows show what she could change. The bank then trains new forests on fresh records, and each gives a tick or a cross where an arrow ends. Drag Mira, or change how cautious the robust advice is.',
  params: {
    applicant: applicant(MIRA),
    radius: radius(2),
    retrainings: view(
      number({
        label: 'Retrainings',
        default: RETRAININGS,
        min: 0,
        max: RETRAININGS,
        integer: true,
      }),
    ),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'retrained',
      label: 'Retrained',
      caption: 'The cheapest advice ends just inside today’s boundary, and the boundary moves.',
      values: {},
    },
    {
      name: 'today',
      label: 'Today',
      caption: 'Before any retraining, both arrows end in approval. The longer one looks wasteful.',
      values: { retrainings: 0 },
    },
    {
      name: 'a-little',
      label: 'A little caution',
      caption: 'A smaller ε asks less of Mira, and protects her less.',
      values: { radius: 0.5 },
    },
    {
      name: 'none',
      label: 'No caution',
      caption: 'At ε = 0 the robust advice is the cheapest advice.',
      values: { radius: 0 },
    },
  ],
  parts: {
    map: 'The map of applicants',
    records: 'The bank’s 300 records',
    tree: 'One tree’s leaves',
    forest: 'Whom today’s forest approves',
    cheapest: 'Mira and the cheapest advice',
    retrained: 'Whom the retrained forests approve',
    truth: 'The true boundary',
    robust: 'The robust advice',
    futures: 'A small map for each retrained forest',
  },
  passing: ['records', 'tree', 'truth'],
  beats: [
    {
      name: 'records',
      headline: 'The bank learns from 300 past borrowers.',
      picture: 'A map of income and savings. Those who repaid lie mostly at the top right.',
      values: { retrainings: 0 },
      show: ['map', 'records'],
    },
    {
      name: 'tree',
      headline: 'A tree cuts the map into boxes, and scores each.',
      picture: 'The map is cut into boxes, with higher scores towards the top right.',
      show: ['map', 'tree'],
      dim: ['records'],
    },
    {
      name: 'forest',
      headline: 'A forest approves where its 50 scores average over 0.5.',
      picture: 'The top right of the map is approved, behind a jagged boundary.',
      show: ['map', 'forest'],
      dim: ['records'],
    },
    {
      name: 'cheapest',
      headline: 'The cheapest advice stops one step inside.',
      picture: 'An arrow leads from Mira to the nearest corner of the approved region.',
      show: ['map', 'forest', 'cheapest'],
    },
    {
      name: 'once',
      headline: 'Fresh records draw a different boundary.',
      picture: 'A new forest approves a grey region, which misses the arrow’s tip.',
      values: { retrainings: 1 },
      show: ['map', 'forest', 'cheapest', 'retrained'],
    },
    {
      name: 'twelve',
      headline: 'Almost every new forest refuses her.',
      picture: 'Twelve grey regions overlap, nearly all of them beyond the arrow’s tip.',
      values: { retrainings: RETRAININGS },
      show: ['map', 'forest', 'cheapest', 'retrained'],
    },
    {
      name: 'bulge',
      headline: 'The search found a place where the forest was wrong.',
      picture:
        'The true boundary is a smooth curve. The arrow ends in a bulge, far on its wrong side.',
      show: ['map', 'forest', 'cheapest', 'truth'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => ({
    borrowers: records(seed, 0, 0),
    forest: todaysForest(seed),
    futures: retrain(seed, 0, progress),
  }),
  measure({ borrowers, forest, futures }, { applicant, radius, retrainings }) {
    const { approved, adviser } = bankOf(forest);
    const from = recorded(applicant);
    const [cheap, cautious] = [standard, robust('chi-squared', radius)]
      .map(adviser(from))
      .map((action): Advice => {
        const given = verdicts(futures.slice(0, retrainings), action);
        return { action, verdicts: given, kept: sum(given, Number) };
      });
    return {
      borrowers,
      leaves: leafBoxes(forest[0], EVERYONE),
      from,
      approved,
      futures,
      cheap,
      cautious,
    };
  },
  readouts: {
    'cheapest-cost': {
      label: 'Cheapest: cost',
      value: ({ cheap }) => cheap.action?.cost ?? 0,
      format: price,
      role: 'baseline',
    },
    'cheapest-kept': {
      label: 'Cheapest: approvals',
      value: ({ cheap }) => cheap.kept,
      format: String,
      role: 'baseline',
    },
    'robust-cost': {
      label: 'Robust: cost',
      value: ({ cautious }) => cautious.action?.cost ?? 0,
      format: price,
      role: 'method',
    },
    'robust-kept': {
      label: 'Robust: approvals',
      value: ({ cautious }) => cautious.kept,
      format: String,
      role: 'method',
    },
  },
  summary: ({ cheap, cautious }) =>
    `The cheapest advice ${told(cheap)}. Robust advice ${told(cautious)}.`,
  table: ({ cheap, cautious }) => ({
    columns: ['Forest', 'Cheapest advice', 'Robust advice'],
    rows: [
      ['Today’s', ...[cheap, cautious].map(({ action }) => (action ? 'approved' : 'none found'))],
      ...cheap.verdicts.map((_, i) => [
        `Retraining ${i + 1}`,
        ...[cheap, cautious].map(({ verdicts }) => (verdicts[i] ? 'approved' : 'refused')),
      ]),
    ],
  }),
  provenance: {
    paper:
      'The chi-squared test of robustness, and the search over the leaf boxes of paired trees, as in the authors’ code.',
    ours: SIMULATED_BANK,
    omitted: 'Real credit data, boosted trees, and the rival methods that the paper compares.',
  },
});
