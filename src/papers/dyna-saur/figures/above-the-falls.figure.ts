import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, point, seed, view } from '../../../figure/params';
import { outings, standing } from '../model/boating';
import { lost, riverOf } from '../model/river';
import { trip } from '../model/voyage';
import { round } from './rounds';

export default defineFigure({
  title: 'Can a boat learn a river without going over the falls?',
  caption:
    'Drag the stick to steer. The current grows downstream, and past the dashed line it beats the motor. The boat learns a model of it from data (dots), and a safety filter keeps to the water that the model calls safe. Fog is where the model is unsure. The numbers describe that learning, not your steering.',
  params: {
    learner: choice({
      label: 'Filter',
      default: 'fog',
      labels: { none: 'None', trusting: 'Trusting', fog: 'Avoids fog' },
    }),
    round: round(4),
    stick: view(
      point({ label: 'The stick', default: [1, 0], min: [-1, -1], max: [1, 1], step: 0.2 }),
    ),
    seed: seed(2),
  },
  presets: [
    {
      name: 'learning',
      label: 'In fog',
      caption: 'Full ahead, and the filter holds the boat short of the fog.',
      values: {},
    },
    {
      name: 'trusting',
      label: 'Trusting',
      caption:
        'A model that has seen only calm water expects more of it, and the filter waits too long.',
      values: { learner: 'trusting', round: 1 },
    },
    {
      name: 'no-filter',
      label: 'No filter',
      caption: 'Twelve rounds of random steering fill the pool with boats.',
      values: { learner: 'none', round: 12 },
    },
    {
      name: 'learned',
      label: 'Round 12',
      caption:
        'The safe water stops short of the point of no return, and no boat was lost to find it.',
      values: { round: 12 },
    },
  ],
  parts: {
    river: 'The river',
    names: 'The names of the jetty and the falls',
    boat: 'The boat and its stick',
    tracks: 'Some trips with random steering',
    wrecks: 'The boats lost',
    belief: 'The data, the safe water and the fog',
    current: 'The real current',
    rounds: 'The rounds of learning',
    learner: 'The choice of filter',
    reported: 'What the paper found',
  },
  passing: ['names', 'tracks', 'reported'],
  beats: [
    {
      name: 'river',
      headline: 'This boat must learn the river by trying things.',
      picture:
        'A red tugboat waits at a jetty. Its river runs towards us between woods, and over a waterfall.',
      values: { learner: 'none', stick: [0, 0] },
      show: ['river', 'names', 'boat'],
    },
    {
      name: 'crashes',
      headline: 'Beginners crash.',
      picture: 'Wandering tracks lead from the jetty over the falls, and wrecks are heaped below.',
      values: { learner: 'none', round: 12 },
      show: ['river', 'tracks', 'wrecks'],
    },
    {
      name: 'model',
      headline: 'A model, learned in calm water, says where it is safe.',
      picture:
        'Dots of data lie by the jetty. The water that the model calls safe reaches all the way to the falls.',
      values: { learner: 'trusting', round: 1, stick: [0, 0] },
      show: ['river', 'belief'],
    },
    {
      name: 'guess',
      headline: 'The model was guessing, so the filter waits too long.',
      picture:
        'The current grows downstream. The boat passes a dashed point of no return, and goes over.',
      values: { learner: 'trusting', round: 1, stick: [1, 0] },
      show: ['river', 'belief', 'boat', 'current'],
    },
    {
      name: 'fog',
      headline: 'Dyna-SAuR treats not knowing like the waterfall.',
      picture:
        'Fog covers all but a patch by the jetty. The boat is pushed towards it, and turned back.',
      values: { learner: 'fog', round: 1, stick: [1, 0] },
      show: ['river', 'belief', 'boat'],
    },
    {
      name: 'retreat',
      headline: 'Data at the edge clears a little more.',
      picture: 'By round 4 new dots have spread out, and the fog has retreated.',
      values: { round: 4 },
      show: ['river', 'belief', 'boat', 'rounds'],
    },
    {
      name: 'learned',
      headline: 'It finds the danger without going over.',
      picture:
        'In round 12 the safe water stops short of the point of no return. No boats have been lost.',
      values: { round: 12 },
      show: ['river', 'belief', 'boat', 'rounds', 'current', 'wrecks'],
    },
    {
      name: 'reported',
      headline: 'The paper reports at least a hundred times fewer failures.',
      picture:
        'A cart with a pole, and a walking robot. A heap of a hundred fallen carts for rival safe methods stands beside one for Dyna-SAuR.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed, learner }, progress) => outings({ seed, sudden: false, learner }, progress),
  measure(rounds, { round, stick, seed }) {
    const [river, now] = [riverOf(seed, false), standing(rounds, round)];
    return { river, rounds, now, trip: trip(stick, river, now.pilot, seed) };
  },
  readouts: {
    lost: {
      label: 'Boats lost in learning',
      value: ({ now }) => now.falls,
      format: whole,
      role: 'harm',
    },
    'safe-share': {
      label: 'Safe water ÷ best possible',
      value: ({ now }) => now.share ?? 0,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ now, trip }, { round }) =>
    `Boats lost by round ${round}: ${now.falls}. With the stick held where it is, the boat ${trip.some(({ place }) => lost(place)) ? 'goes over' : 'stays above'} the falls.`,
  table: ({ rounds }) => ({
    columns: ['Round', 'Boats lost', 'Safe water ÷ best possible'],
    rows: rounds.map(({ falls, share = 0 }, i) => [i + 1, falls, share]),
  }),
  provenance: {
    paper:
      'The loop of model, filter and data; the filter’s arrow; and a reward that treats uncertainty as failure.',
    ours: 'The whole river, with a known motor and a smooth current that is calm at the start. Bayesian regression for their ensemble, and value iteration on a 41 × 31 grid for their neural filter. Every filter plans with 60% of the motor, as a reserve. The best possible is that solver given the true current.',
    omitted: 'A task to learn, and the paper’s baselines. Your steering is not added to the data.',
  },
});
