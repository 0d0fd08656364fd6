import { sum } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { DEGREE, MAX_LEAN, rescue, toppled, type State } from '../model/cartpole';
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
    'Hold the bar or an arrow key to push; let go, and random shoves take over. A learned safety filter blocks pushes that lead to a fall, or into fog, where its model has too little data to be sure. Each round adds data (dots), and the safe region grows towards the dashed outline of states from which the pole can be caught. The four numbers describe that training, not your game.',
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
  parts: {
    game: 'The game',
    switch: 'The filter’s switch',
    doomed: 'Two upright poles',
    map: 'The map of lean and swing',
    rescues: 'The two poles, on the map',
    recoverable: 'The outline of recoverable states',
    fog: 'The data, the fog and the safe region',
    dot: 'The game’s pole, on the map',
    rounds: 'The rounds of learning',
  },
  passing: ['doomed', 'rescues'],
  beats: [
    {
      name: 'cart',
      headline: 'A beginner drops the pole again and again.',
      picture:
        'A cart with a pole hinged on top, and a bar for pushing it. With no filter, the pole topples.',
      values: { filter: false, round: 1 },
      show: ['game'],
    },
    {
      name: 'doomed',
      headline: 'An upright pole can already be doomed.',
      picture:
        'Two carts chase upright poles at full power. The slower pole is caught, and the faster one falls.',
      show: ['doomed'],
    },
    {
      name: 'map',
      headline: 'Lean and swing make a map, like the river.',
      picture:
        'The two poles as paths on a map. One reaches zero swing in time, and the other hits the edge at 24 degrees.',
      show: ['map', 'rescues'],
    },
    {
      name: 'recoverable',
      headline: 'The pole has its own point of no return.',
      picture:
        'A dashed outline passes between the two paths, and surrounds the states from which the pole can be caught.',
      show: ['map', 'rescues', 'recoverable'],
    },
    {
      name: 'fog',
      headline: 'Ten seconds of data clear a small patch.',
      picture:
        'Fog covers the map, except around a few dots in the middle. A small safe region lies inside the clearing.',
      values: { round: 1, filter: true },
      show: ['map', 'recoverable', 'fog'],
    },
    {
      name: 'blocked',
      headline: 'The filter blocks any push that leads into fog.',
      picture:
        'The pole stands in a narrow cone between banks of fog. Part of the bar of pushes is hatched.',
      values: { round: 1, filter: true },
      show: ['game', 'fog', 'switch'],
    },
    {
      name: 'grown',
      headline: 'Round by round, the safe region fills what physics allows.',
      picture: 'By round 12 the safe region has grown almost to the dashed outline.',
      values: { round: 12, filter: true },
      show: ['map', 'recoverable', 'fog', 'rounds'],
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
    const rescues = [140, 190].map((swing) => {
      const path = rescue(swing * DEGREE);
      return { swing, path, fell: path.some(toppled) };
    });
    return {
      recoverable,
      rounds: rounds.slice(0, round),
      now,
      filter,
      rescues,
      opening: opening(filter),
    };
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
