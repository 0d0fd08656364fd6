import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { silent, type Progress } from '../../../math/progress';
import { stream } from '../../../math/random';
import { rounded } from '../../../math/scalar';
import type { Autoencoder } from '../model/autoencoder';
import { guest } from './cast';
import { corpusOf, takeOf, type Corpus, type Habits } from '../model/corpus';
import { ADA, judge, playerOf, PLAYERS, TUNES } from '../model/music';
import { billing } from '../marks/labels';
import { probe, swapScores } from '../model/probes';
import { pushesOf, steer, steeringScores, type Push, type Route } from '../model/steering';
import { DUAL, train } from '../model/training';

const ROUTES: Record<Route, string> = { all: 'All features', one: 'One', random: 'At random' };
const ODE_TO_JOY = 1;
const CHANCE = { default: 0, min: 0, step: 0.1, format: percent() };

interface Run {
  corpus: Corpus;
  model: Autoencoder;
  /** For each route, the pushes from Ada and the scores of all pushes. */
  routes: Record<Route, { pushes: Push[]; reached: number; drift: number }>;
}

function runOf(seed: number, habits: Habits, progress: Progress = silent): Run {
  const corpus = corpusOf(seed, habits);
  const model = train(corpus.training, DUAL, seed, { progress });
  const [all, one, random] = (Object.keys(ROUTES) as Route[]).map((route) => {
    const pushes = pushesOf(model, corpus, route, stream(seed, 'random push'));
    return { pushes: rounded(pushes[ADA], 3), ...steeringScores(corpus, pushes) };
  });
  return { corpus, model, routes: { all, one, random } };
}

/** The run to compare with, which a drag of typecasting need not train again. */
let kept: { key: string; routes: Run['routes'] } | undefined;

export default defineFigure({
  title: 'What must the recordings contain for steering to work?',
  caption:
    'Drag the handle to change who recorded which tune, and the network retrains. The pushed record lands in the room of the player it is nearest to; the hollow one comes from a second network, for comparison. Tap a room to aim there, or a roll to hear it (on an iPhone, turn the silent switch off). The first two scores cover every held-out recording and target, at strength 1.',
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
      caption: 'Every player has recorded every tune, and a push turns Ada into Bo.',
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
      caption: 'When players change the notes, a push towards a player moves the pitches too.',
      values: { improvisation: 0.8 },
    },
  ],
  worker: true,
  compute({ seed, typecasting, improvisation }, progress) {
    const { corpus, model, routes } = runOf(seed, { typecasting, improvisation }, progress);
    const opposite = { typecasting: typecasting < 1 ? 1 : 0, improvisation };
    const key = JSON.stringify([seed, opposite]);
    if (kept?.key !== key) kept = { key, routes: runOf(seed, opposite).routes };
    return {
      routes,
      typecasting,
      opposite: { typecasting: opposite.typecasting, routes: kept.routes },
      tune: ODE_TO_JOY,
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
  },
  measure({ routes, opposite, ...run }, { route, target, strength }) {
    const { reached, drift } = routes[route];
    const [steered, other] = [routes, opposite.routes].map((some) =>
      steer(run.original, some[route].pushes[playerOf(target)], strength),
    );
    const contrast = { typecasting: opposite.typecasting, steered: other };
    return { ...run, reached, drift, steered, heard: judge(steered), contrast };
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
    ours: 'The data, typecasting, improvisation and the nearest-player judge. The push is the gap between two players’ mean variation codes, on a separate balanced set; “One” is twice the largest rise in that gap, and “At random” goes equally far. The rooms show which player is nearest, but distances in them are not to scale.',
    omitted:
      'Generation. The paper steers a model as it writes audio; we edit eight notes directly.',
  },
});
