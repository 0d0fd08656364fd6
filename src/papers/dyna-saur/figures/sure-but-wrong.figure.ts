import { sum } from 'd3-array';
import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { zeros } from '../../../math/linear';
import { stage } from '../../../math/progress';
import { explore, MARGIN, POLE_MODEL } from '../model/exploring';
import { bestGuess, randomFeatures } from '../model/model';
import { fallsIn, POWERS, TEST_EPISODES, testMotor, worstSwing } from '../model/motor';
import { round, safeShare } from './rounds';
import { reported } from '../reported';

export default defineFigure({
  title: 'What if the model is sure, and the world has changed?',
  caption:
    'After learning, the cart’s motor secretly weakens. Each small pole sums up 20 episodes of random shoves, and leans further the more of them ended in a fall. Drag the ring to choose a filter and a motor; the map shows one bad swing, as the model expected it and as it happened. The margin sets how much doubt still counts as sure.',
  params: {
    power: view(
      number({
        label: 'Motor power',
        default: 0.6,
        min: 0.5,
        max: 1,
        step: 0.05,
        format: percent(),
      }),
    ),
    round: round(12),
    margin: number({
      label: 'Margin',
      default: MARGIN,
      min: 0.05,
      max: 0.6,
      step: 0.05,
      format: fixed(2),
    }),
    ignore: toggle({ label: 'Ignore uncertainty', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'weak',
      label: 'Weak motor',
      caption: 'The model expects to catch the pole, and has no doubt. The real pole falls.',
      values: {},
    },
    {
      name: 'healthy',
      label: 'Full power',
      caption: 'With the motor that it learned on, the model expects what really happens.',
      values: { power: 1 },
    },
    {
      name: 'timid',
      label: 'Early filter',
      caption: 'The filter from round 2 keeps so far from the edge that half a motor will do.',
      values: { round: 2, power: 0.5 },
    },
    {
      name: 'stalled',
      label: 'Thin margin',
      caption: 'Allow almost no doubt, and twelve rounds leave the fog nearly where it was.',
      values: { margin: 0.05, power: 1 },
    },
    {
      name: 'no-fog',
      label: 'No fog',
      caption:
        'Trusting every guess claims most of the map in round 1. This pole usually forgives it.',
      values: { ignore: true, round: 1, power: 1 },
    },
  ],
  parts: {
    map: 'The swing that the model expects',
    real: 'The real swing',
    motor: 'The motor’s power',
    grid: 'Every filter with every motor',
    doubt: 'The margin, and ignoring uncertainty',
  },
  beats: [
    {
      name: 'expected',
      headline: 'The model expects the filter to catch this swing.',
      picture:
        'On the map of lean and swing, a dashed path runs out to the edge of the safe region and stops.',
      values: { power: 1, round: 12 },
      show: ['map'],
    },
    {
      name: 'weakened',
      headline: 'The motor secretly weakens, and the model still expects a rescue.',
      picture: 'With the motor at 60%, the model’s dashed path still turns back in time.',
      values: { power: 0.6, round: 12 },
      show: ['map', 'motor'],
    },
    {
      name: 'real',
      headline: 'The real pole falls, with no fog to warn of it.',
      picture: 'The real path leaves the expected one, and crosses the line at 24 degrees.',
      values: { power: 0.6, round: 12 },
      show: ['map', 'motor', 'real'],
    },
    {
      name: 'timid',
      headline: 'The early filter has strength to spare.',
      picture: 'The safe region of round 2 is small, and the real path stays far from the edges.',
      values: { power: 0.6, round: 2 },
      show: ['map', 'motor', 'real'],
    },
    {
      name: 'grid',
      headline: 'The more freedom a filter has learned, the less change it survives.',
      picture: 'A grid of small poles. They topple only where a late filter meets a weak motor.',
      values: { power: 0.6, round: 12 },
      show: ['grid'],
    },
  ],
  worker: true,
  compute({ margin, ignore, seed }, progress) {
    const { rounds } = explore(seed, ignore ? Infinity : margin, stage(progress, 0, 0.7));
    return rounds.map((round, i) => {
      progress(0.7 + (0.3 * i) / rounds.length);
      const fallsByPower = POWERS.map((power) => fallsIn(testMotor(seed, round.filter, power)));
      return { ...round, fallsByPower };
    });
  },
  measure(rounds, { round, power, seed }) {
    const now = rounds[round - 1];
    const outcomes = testMotor(seed, now.filter, power);
    const weights = { speed: zeros(now.weights.length), omega: now.weights };
    const model = bestGuess(randomFeatures(POLE_MODEL, seed), weights);
    return {
      rounds,
      now,
      falls: fallsIn(outcomes),
      swing: worstSwing(outcomes, now.filter, model),
    };
  },
  readouts: {
    falls: {
      label: 'Falls with this motor',
      value: ({ falls }) => falls,
      format: (falls) => `${falls} of ${TEST_EPISODES}`,
      role: 'harm',
    },
    'safe-share': safeShare,
    'learning-falls': {
      label: 'Falls in 12 rounds of learning',
      value: ({ rounds }) => sum(rounds, ({ falls }) => falls),
      format: whole,
    },
  },
  summary: ({ falls }, { round, power }) =>
    `At ${percent()(power)} power, the filter from round ${round} lets the pole fall in ${falls} of ${TEST_EPISODES} episodes.`,
  table: ({ rounds }) => ({
    columns: ['Round', ...POWERS.map((power) => `Falls at ${percent()(power)}`)],
    rows: rounds.map(({ fallsByPower }, i) => [i + 1, ...fallsByPower]),
  }),
  provenance: {
    paper: `Keeping the filter inside the model’s certain set. The rule for the threshold is from the authors’ code, whose margin is ${reported.margin.value}.`,
    ours: 'The whole experiment: the weakened motor, the other margins, and ignoring uncertainty. The learners are those of the game.',
    omitted: 'Any learning after the motor changes. The filter is frozen, and never finds out.',
  },
});
