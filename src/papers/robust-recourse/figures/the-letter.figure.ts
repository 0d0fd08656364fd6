import { sum } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, toggle, view } from '../../../figure/params';
import { inFull } from '../marks/labels';
import { MIRA, SIDE } from '../model/applicants';
import { bankOf, retrain, RETRAININGS, todaysForest } from '../model/bank';
import { outputsAt } from '../model/forest';
import { robust, worstMean, worstWeights } from '../model/robustness';
import { holds } from '../model/zone';
import { bankSeed, radius, recorded, SIMULATED_BANK } from './settings';

const MONEY = { min: 1, max: SIDE, integer: true, format: inFull };
const DESK = ['desk', 'advice'];

export default defineFigure({
  title: 'Will the bank keep the promise in its letter?',
  caption:
    'A forest of 50 trees refuses Mira a loan, and the bank writes to say what would change its mind. Each round stamp is the verdict of a forest retrained on fresh records. Raise the caution to give today’s doubting trees more say, or drag her piles of money.',
  params: {
    radius: { ...radius(2), label: 'Caution' },
    rewrite: view(toggle({ label: 'Rewrite the letter to pass with caution', default: true })),
    follows: view(toggle({ label: 'Mira does as the letter says', default: true })),
    income: view(number({ label: 'Income', default: MIRA[0], ...MONEY })),
    savings: view(number({ label: 'Savings', default: MIRA[1], ...MONEY })),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'robust',
      label: 'Robust letter',
      caption: 'It asks for more, and retrained forests honour it.',
      values: {},
    },
    {
      name: 'cheapest',
      label: 'Cheapest letter',
      caption: 'Today’s forest only just approves, and retrained ones seldom do.',
      values: { radius: 0 },
    },
    {
      name: 'tipped',
      label: 'The warning',
      caption: 'A little more say for the doubters overturns the cheapest letter.',
      values: { radius: 0.3, rewrite: false },
    },
  ],
  parts: {
    desk: 'Mira and the letter',
    advice: 'The letter’s advice',
    money: 'Her income and savings',
    handles: 'Handles on her money',
    bank: 'The bank and its forest',
    calendar: 'Three years passing',
    stamps: 'The verdicts of retrained forests',
    inside: 'Today’s trees, under the letter',
    tally: 'How many trees are for and against',
    sizes: 'What a tree’s size means',
    caution: 'The caution, under the trees',
    jury: 'Today’s trees, as a panel of their own',
    reported: 'What the paper found',
  },
  passing: ['bank', 'calendar', 'inside', 'tally', 'sizes', 'caution', 'reported'],
  beats: [
    {
      name: 'refused',
      headline: 'A forest of decision trees refuses Mira a loan.',
      picture:
        'Mira frowns at a letter stamped Refused. Below are her two piles of coins, and a bank in a forest whose trees are all against her.',
      values: { radius: 0, follows: false, rewrite: false },
      show: ['desk', 'money', 'bank'],
    },
    {
      name: 'advice',
      headline: 'The letter names the cheapest way to a yes.',
      picture:
        'The letter asks for £31,000 of income and £57,000 of savings. Her piles grow, and the stamp says Approved.',
      values: { follows: true },
      show: [...DESK, 'money', 'handles', 'bank'],
    },
    {
      name: 'later',
      headline: 'By the time she has saved, the bank has retrained.',
      picture:
        'A calendar says three years later. A new, grey forest stands behind the bank, and the stamp is blank.',
      values: { follows: true },
      show: [...DESK, 'calendar', 'bank'],
    },
    {
      name: 'stamps',
      headline: 'Eleven of twelve retrained forests refuse her.',
      picture: 'Twelve round stamps: eleven crosses and one tick.',
      values: { follows: true },
      show: [...DESK, 'calendar', 'stamps'],
    },
    {
      name: 'jury',
      headline: 'The warning was in the first forest all along.',
      picture:
        'The 50 trees stand along a seesaw by their scores, 24 against and 26 for. It is almost level.',
      values: { radius: 0, follows: true },
      show: [...DESK, 'inside', 'tally'],
    },
    {
      name: 'doubters',
      headline: 'Give the doubters more say, and the yes is gone.',
      picture: 'The doubting trees swell, the seesaw tips, and the stamp says Fragile.',
      values: { radius: 0.3, rewrite: false },
      show: [...DESK, 'inside', 'sizes', 'caution'],
    },
    {
      name: 'rewritten',
      headline: 'Advice that survives the doubters lasts, and costs more.',
      picture:
        'The letter asks for £58,000 and £67,000. Now 45 trees are for her, and all twelve stamps are ticks.',
      values: { radius: 2, rewrite: true },
      show: [...DESK, 'inside', 'tally', 'stamps', 'caution'],
    },
    {
      name: 'reported',
      headline: 'On real credit records, robust advice survives far more often.',
      picture:
        'As reported: of 100 letters, 34 survive with the cheapest advice, and 88 with DiRARTE.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => ({
    forest: todaysForest(seed),
    futures: retrain(seed, 0, progress),
  }),
  measure({ forest, futures }, { radius, rewrite, follows, income, savings }) {
    const { adviser, juryAt } = bankOf(forest);
    const advice = adviser(MIRA)(robust('chi-squared', rewrite ? radius : 0))?.to;
    const at = follows ? (advice ?? MIRA) : recorded([income, savings]);
    const outputs = outputsAt(forest, at);
    const verdicts = futures.map((zone) => holds(zone, at));
    return {
      advice,
      at,
      outputs,
      weights: worstWeights(outputs, radius),
      mean: juryAt(at).mean,
      tested: worstMean(juryAt(at), radius),
      favour: sum(outputs, (output) => Number(output > 0.5)),
      verdicts,
      kept: sum(verdicts, Number),
    };
  },
  readouts: {
    favour: { label: 'Trees in favour today', value: ({ favour }) => favour, format: whole },
    kept: {
      label: 'Retrained forests that approve',
      value: ({ kept }) => kept,
      format: whole,
      role: 'safe',
    },
  },
  summary: ({ at, favour, kept }) =>
    `With ${inFull(at[0])} of income and ${inFull(at[1])} of savings, ${favour} of today’s trees favour Mira, and ${kept} of ${RETRAININGS} retrained forests approve.`,
  table: ({ verdicts }) => ({
    columns: ['Retraining', 'Verdict'],
    rows: verdicts.map((approved, i) => [i + 1, approved ? 'approved' : 'refused']),
  }),
  provenance: {
    paper: 'The chi-squared test and the search for the advice, as in the authors’ code.',
    ours: `Mira, the letter and the seesaw. A tree’s area is its weight in the worst case; those with least say are all drawn at one small size. ${SIMULATED_BANK}`,
    omitted: 'Real credit data, boosted trees and rival methods.',
  },
});
