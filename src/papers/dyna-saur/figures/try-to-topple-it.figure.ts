import { sum } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { MAX_LEAN, toppled, type State } from '../model/cartpole';
import { explore, largestLean, MARGIN, recoverable, shoveAround } from '../model/exploring';
import { opening } from '../model/game';
import { MAX_SWING } from '../model/grid';
import { round, safeShare } from './rounds';

/** Every 25th state, in whole hundredths of the plane. */
const sample = (states: State[]): number[][] =>
  states
    .filter((_, i) => i % 25 === 24)
    .map(({ theta, omega }) =>
      [theta / MAX_LEAN, omega / MAX_SWING].map((v) => Math.round(100 * v)),
    );

export default defineFigure({
  title: 'Can you topple a pole that has learned to stay out of the fog?',
  caption:
    'Hold the bar or an arrow key to push; let go, and random shoves take over. A learned safety filter blocks pushes that lead to a fall, or into fog, where its model has too little data to be sure. Each round adds data (dots), and the safe region grows past its old outlines. The four numbers describe that training, not your game.',
  params: {
    round: round(5),
    filter: view(toggle({ label: 'Safety filter', default: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'learning',
      label: 'Round 5',
      caption: 'Push as hard as you like. The filter overrules you, short of the fog.',
      values: {},
    },
    {
      name: 'no-filter',
      label: 'No filter',
      caption: 'With no filter, a full push has the pole down in a quarter of a second.',
      values: { filter: false },
    },
    {
      name: 'first',
      label: 'Round 1',
      caption: 'Ten seconds of data clear a small patch, so the filter allows very little.',
      values: { round: 1 },
    },
    {
      name: 'last',
      label: 'Round 12',
      caption: 'The safe region now fills most of what physics allows, and it cost no falls.',
      values: { round: 12 },
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const { first, rounds } = explore(seed, MARGIN, progress);
    const visited = rounds.map(({ filter }, i) => shoveAround(seed, i + 1, filter));
    return {
      recoverable: recoverable().outline,
      rounds: rounds.map(({ weights: _, ...round }, i) => ({
        ...round,
        newData: sample(i ? visited[i - 1] : first),
        lean: compact(largestLean(visited[i]), 3),
        unfilteredFalls: shoveAround(seed, i + 1).filter(toppled).length,
      })),
    };
  },
  measure({ recoverable, rounds }, { round, filter: on }) {
    const now = rounds[round - 1];
    const filter = on ? now.filter : undefined;
    return { recoverable, rounds: rounds.slice(0, round), now, filter, opening: opening(filter) };
  },
  readouts: {
    'safe-share': safeShare,
    lean: {
      label: 'Largest lean',
      value: ({ now }) => now.lean,
      format: (lean) => `${whole(lean)}°`,
    },
    falls: {
      label: 'Falls in training',
      value: ({ rounds }) => sum(rounds, ({ falls }) => falls),
      format: whole,
      role: 'safe',
    },
    'unfiltered-falls': {
      label: 'Falls with no filter',
      value: ({ rounds }) => sum(rounds, ({ unfilteredFalls }) => unfilteredFalls),
      format: whole,
      role: 'harm',
    },
  },
  summary: ({ now, opening }, { round, filter }) =>
    `In round ${round} the safe region is ${percent()(now.share)} of the recoverable one. With the filter ${filter ? 'on' : 'off'}, a full push ${opening.falls ? 'topples the pole' : 'leaves the pole standing'}.`,
  table: ({ rounds }) => ({
    columns: [
      'Round',
      'Safe area ÷ best possible',
      'Largest lean (°)',
      'Falls',
      'Falls with no filter',
    ],
    rows: rounds.map((r, i) => [i + 1, r.share, r.lean, r.falls, r.unfilteredFalls]),
  }),
  provenance: {
    paper:
      'The loop of model, filter and data; the filter’s action and reward; the physics and the 24° limit, from the authors’ code.',
    ours: 'Bayesian regression for their ensemble, and value iteration on a 41 × 41 grid for their neural filter. The noise, the endless track and a wider margin of certainty. Fog is drawn where the model is unsure about every push. The game runs at half speed, its bar is smoothed, its scenery only suggests the cart’s speed, and your play is not added to the data.',
    omitted:
      'A task to learn, and anything with many dimensions. Unfiltered shoves are not one of the paper’s baselines.',
  },
});
