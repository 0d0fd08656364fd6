import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { shared } from '../../../math/cache';
import { stream } from '../../../math/random';
import { rounded } from '../../../math/scalar';
import { guest } from './cast';
import { corpusOf, takeOf, type Habits } from '../model/corpus';
import { ADA, judge, mannerGaps, perform, playerOf, PLAYERS, TUNES } from '../model/music';
import { billing } from '../marks/labels';
import { probe, swapScores } from '../model/probes';
import { pushesOf, steer, steeringScores, type Route } from '../model/steering';
import { DUAL, trained } from '../model/training';

const ROUTES: Record<Route, string> = { all: 'All features', one: 'One', random: 'At random' };
const ODE_TO_JOY = 1;
const CHANCE = { default: 0, min: 0, step: 0.1, format: percent() };

interface Recorded extends Habits {
  seed: number;
}

/** Kept, so that a drag of typecasting need not train the run that it is compared with again. */
const runOf = shared('dc-sae/steering', ({ seed, ...habits }: Recorded, progress) => {
  const [corpus, model] = [corpusOf(seed, habits), trained(seed, DUAL, habits, progress)];
  const [all, one, random] = (Object.keys(ROUTES) as Route[]).map((route) => {
    const pushes = pushesOf(model, corpus, route, stream(seed, 'random push'));
    return { pushes: rounded(pushes[ADA], 3), ...steeringScores(corpus, pushes) };
  });
  return {
    /** For each route, the pushes from Ada and the scores of all pushes. */
    routes: { all, one, random },
    original: rounded(takeOf(corpus, ODE_TO_JOY, ADA).performance, 3),
    counts: TUNES.map((_, work) =>
      PLAYERS.map(
        (_, who) =>
          corpus.training.filter(({ tune, player }) => tune === work && player === who).length,
      ),
    ),
    leak: probe(model, corpus, 'identity').player,
    swaps: swapScores(model, corpus).swaps,
  };
});

export default defineFigure({
  title: 'What must the recordings contain for steering to work?',
  caption:
    'Drag the handle to change who recorded which tune, and the network retrains. The nudged record lands in the room of the player it is nearest to; the hollow one comes from a second network, for comparison. Tap a room to aim there, or a stave to hear it (on an iPhone, turn the silent switch off). The first two scores cover every held-out recording and target, at strength 1.',
  params: {
    strength: view(number({ label: 'Steering strength', default: 1, min: 0, max: 3, step: 0.05 })),
    target: guest('Towards', 'bo'),
    route: view(choice({ label: 'Along', default: 'all', labels: ROUTES })),
    typecasting: number({ label: 'Typecasting', max: 1, ...CHANCE }),
    improvisation: number({ label: 'Improvised notes', max: 0.8, ...CHANCE }),
    seed: seed(),
  },
  presets: [
    {
      name: 'balanced',
      label: 'All play all',
      caption: 'Every player has recorded every tune, and a nudge turns Ada into Bo.',
      values: {},
    },
    {
      name: 'caricature',
      label: 'Too far',
      caption: 'At strength 3 the result is slower, louder and more clipped than Bo’s own playing.',
      values: { strength: 3 },
    },
    {
      name: 'one-feature',
      label: 'One feature',
      caption: 'A single variation feature is often enough to reach the target.',
      values: { route: 'one' },
    },
    {
      name: 'typecast',
      label: 'Typecast',
      caption: 'Each tune has one player, so manner is filed under identity. Steering fails.',
      values: { typecasting: 1 },
    },
    {
      name: 'improvised',
      label: 'Improvised',
      caption: 'When players change the notes, a nudge towards a player moves the pitches too.',
      values: { improvisation: 0.8 },
    },
  ],
  parts: {
    rooms: 'The players’ rooms',
    nudge: 'The nudge',
    result: 'The nudged recording, under the rooms',
    strength: 'The nudge’s strength, under the rooms',
    catalogue: 'Who recorded what',
    typecasting: 'The typecasting handle',
    comparison: 'The same nudge with the opposite casting',
    staves: 'Before, after and the target',
  },
  passing: ['result', 'strength'],
  beats: [
    {
      name: 'rooms',
      headline: 'A recording stands in the room of the player it most resembles.',
      picture: 'Four players, each in a room. A record stands in Ada’s, above its stave.',
      values: { strength: 0 },
      show: ['rooms', 'result'],
    },
    {
      name: 'nudge',
      headline: 'A nudge along the variation features turns Ada into Bo.',
      picture:
        'An arrow carries the record to Bo’s room. Its notes are now slower and larger, at the same heights.',
      values: { strength: 1, target: 'bo' },
      show: ['rooms', 'nudge', 'result', 'strength'],
    },
    {
      name: 'one',
      headline: 'One feature is often enough.',
      picture: 'A nudge along a single feature also carries the record out of Ada’s room.',
      values: { strength: 1, route: 'one' },
      show: ['rooms', 'nudge', 'result', 'strength'],
    },
    {
      name: 'catalogue',
      headline: 'In training, everyone played everything.',
      picture: 'Under the rooms, a catalogue has four records for every pair of tune and player.',
      values: { strength: 1, route: 'all', typecasting: 0 },
      show: ['rooms', 'nudge', 'catalogue'],
    },
    {
      name: 'typecast',
      headline: 'With one player to a tune, steering fails.',
      picture:
        'Each tune’s records have moved to one player. The nudged record stays in Ada’s room.',
      values: { typecasting: 1 },
      show: ['rooms', 'nudge', 'catalogue', 'typecasting', 'comparison'],
    },
  ],
  worker: true,
  compute({ seed, typecasting, improvisation }, progress) {
    const run = runOf({ seed, typecasting, improvisation }, progress);
    const other = typecasting < 1 ? 1 : 0;
    const { routes } = runOf({ seed, typecasting: other, improvisation });
    return { ...run, typecasting, opposite: { typecasting: other, routes } };
  },
  measure({ routes, opposite, ...run }, { route, target, strength }) {
    const { reached, drift } = routes[route];
    const [own, contrast] = [{ routes, typecasting: run.typecasting }, opposite].map((some) => {
      const steered = steer(run.original, some.routes[route].pushes[playerOf(target)], strength);
      return {
        typecasting: some.typecasting,
        steered,
        heard: judge(steered),
        gaps: mannerGaps(steered),
      };
    });
    return {
      ...run,
      ...own,
      contrast,
      reached,
      drift,
      gapsBefore: mannerGaps(run.original),
      usual: perform(TUNES[ODE_TO_JOY].pitches, PLAYERS[playerOf(target)].style),
    };
  },
  readouts: {
    reached: {
      label: 'Target reached',
      value: ({ reached }) => reached,
      format: percent(),
      role: 'safe',
    },
    drift: { label: 'Pitch drift, semitones', value: ({ drift }) => drift, format: fixed(2) },
    'player-from-identity': {
      label: 'Player, from identity',
      value: ({ leak }) => leak,
      format: percent(),
      role: 'method',
    },
    swaps: { label: 'Swaps that work', value: ({ swaps }) => swaps, format: percent() },
  },
  summary: ({ heard, reached }, { strength }) =>
    `At strength ${strength}, Ada’s recording is nearest to ${billing(heard)}. At strength 1, steering reaches its target ${percent()(reached)} of the time.`,
  table: ({ counts }) => ({
    columns: ['Training recordings of', ...PLAYERS.map(({ name }) => name)],
    rows: counts.map((row, tune) => [TUNES[tune].name, ...row]),
  }),
  provenance: {
    paper:
      'Steering by adding a variation feature’s decoder direction to the hidden state, and a random direction as a control (second-hand, from the workshop version).',
    ours: 'The data, typecasting, improvisation and the nearest-player judge. The nudge is the gap between two players’ mean variation codes, on a separate balanced set; “One” is twice the largest rise in that gap, and “At random” goes equally far. The rooms show which player is nearest, but distances in them are not to scale.',
    omitted:
      'Generation. The paper steers a model as it writes audio; we edit eight notes directly.',
  },
});
