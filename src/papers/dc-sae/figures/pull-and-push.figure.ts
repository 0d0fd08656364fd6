import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { compact, rounded } from '../../../math/scalar';
import { BRANCHES } from '../model/autoencoder';
import { corpusOf, TAKES } from '../model/corpus';
import { mapsOf } from '../model/maps';
import { PLAYERS, TUNES } from '../model/music';
import { billing } from '../marks/labels';
import { probe } from '../model/probes';
import { DUAL, snapshotsOf, STEPS, STEPS_APART } from '../model/training';

const SNAPSHOTS = STEPS / STEPS_APART;
/** Recordings of each tune on the maps: two by each player. */
const SHOWN = 2 * PLAYERS.length;

export default defineFigure({
  title: 'How can a network find the players without their names?',
  caption:
    'Each mark is a recording, placed so that similar codes lie close; its shape shows the player, which training never sees. Lines show the pull or push on the ringed recording, and the bars say how often a code reveals a label. Tap any mark to follow it, replay the training, or change the rules and retrain.',
  params: {
    pull: toggle({ label: 'Identity pulls the same tune closer', default: true }),
    push: choice({
      label: 'Push away',
      default: 'pivots',
      labels: { pivots: 'Same tune', others: 'Other tunes', none: 'Nothing' },
    }),
    snapshot: view(
      number({
        label: 'Training step',
        default: SNAPSHOTS,
        min: 0,
        max: SNAPSHOTS,
        integer: true,
        format: (snapshot) => String(snapshot * STEPS_APART),
      }),
    ),
    recording: view(
      number({
        label: 'Recording to follow',
        default: 0,
        min: 0,
        max: TUNES.length * SHOWN - 1,
        integer: true,
        format: (i) =>
          `${billing({ tune: Math.floor(i / SHOWN), player: i % PLAYERS.length })}, take ${i % SHOWN < PLAYERS.length ? 1 : 2}`,
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'both',
      label: 'Pull and push',
      caption: 'One branch gathers the recordings by tune. The other gathers them by player.',
      values: {},
    },
    {
      name: 'neither',
      label: 'Neither',
      caption: 'With reconstruction alone, each branch holds some tune and some player.',
      values: { pull: false, push: 'none' },
    },
    {
      name: 'pull-only',
      label: 'Pull only',
      caption: 'The pull does most of the work: the player has nowhere else to go.',
      values: { push: 'none' },
    },
    {
      name: 'wrong-push',
      label: 'The wrong push',
      caption: 'Pushing other tunes away teaches the variation branch the tune as well.',
      values: { push: 'others' },
    },
  ],
  parts: {
    identity: 'The identity map',
    variation: 'The variation map',
    callout: 'The ringed recording, on the map',
    forces: 'The pull or push',
    players: 'Who is playing',
    training: 'The training step',
    probes: 'What each code gives away',
    pull: 'The identity branch’s rule',
    push: 'The variation branch’s rule',
    followed: 'The recording being followed',
  },
  passing: ['callout'],
  beats: [
    {
      name: 'map',
      headline: 'Before training, the tunes’ identity codes are jumbled.',
      picture:
        'A map with a mark for each of 48 recordings. An arrow joins Ada’s Twinkle to its mark.',
      values: { snapshot: 0 },
      show: ['identity', 'callout'],
    },
    {
      name: 'pull',
      headline: 'The pull draws each recording towards its pivots.',
      picture: 'Lines run from one Twinkle to the other seven.',
      values: { snapshot: 0, recording: 7 },
      show: ['identity', 'forces', 'training'],
    },
    {
      name: 'tunes',
      headline: 'After training, the identity codes gather by tune.',
      picture: 'The marks have gathered into huddles, each named for a tune.',
      values: { snapshot: 10 },
      show: ['identity', 'forces', 'training'],
    },
    {
      name: 'push',
      headline: 'On the variation map, the same pairs are pushed apart.',
      picture:
        'A second map, before training. Dashed lines run from one Twinkle to the other seven.',
      values: { snapshot: 0, recording: 0 },
      show: ['variation', 'forces'],
    },
    {
      name: 'players',
      headline: 'The variation codes gather by player, though nobody was named.',
      picture: 'The marks form four groups, one for each player, with two Twinkles in each.',
      values: { snapshot: 10 },
      show: ['variation', 'forces', 'players', 'training'],
    },
    {
      name: 'probes',
      headline: 'Each code gives away one label, and little of the other.',
      picture:
        'Four bars. Identity reveals the tune and variation the player. The other two bars are short.',
      values: { snapshot: 10, push: 'pivots', pull: true },
      show: ['probes'],
    },
    {
      name: 'no-push',
      headline: 'In our toy, the pull does most of the work.',
      picture: 'With no push, the four bars barely change.',
      values: { push: 'none' },
      show: ['probes', 'push'],
    },
    {
      name: 'wrong-push',
      headline: 'Push the wrong recordings away, and the tune leaks into variation.',
      picture: 'The bar for the tune, read from variation, grows to full length.',
      values: { push: 'others' },
      show: ['probes', 'push'],
    },
  ],
  worker: true,
  compute({ pull, push, seed }, progress) {
    const corpus = corpusOf(seed);
    const objective = {
      identity: pull ? DUAL.identity : 0,
      variation: push === 'none' ? 0 : DUAL.variation,
      negatives: push === 'none' ? DUAL.negatives : push,
    };
    const models = snapshotsOf({ seed, objective }, progress);
    const shown = corpus.test.filter((_, i) => i % TAKES < SHOWN);
    const [identity, variation] = BRANCHES.map((branch) => ({
      maps: mapsOf(models, shown, branch),
      probes: compact(models.map((model) => probe(model, corpus, branch))),
    }));
    const recordings = shown.map(({ tune, player, performance }) => ({
      tune,
      player,
      performance: rounded(performance, 1),
    }));
    return { identity, variation, recordings, pull, push };
  },
  measure: (run, { snapshot }) => ({
    ...run,
    now: {
      identity: run.identity.probes[snapshot],
      variation: run.variation.probes[snapshot],
    },
  }),
  readouts: {
    'tune-from-identity': {
      label: 'Tune, from identity',
      value: ({ now }) => now.identity.tune,
      format: percent(),
      role: 'method',
    },
    'player-from-identity': {
      label: 'Player, from identity',
      value: ({ now }) => now.identity.player,
      format: percent(),
      role: 'method',
    },
    'tune-from-variation': {
      label: 'Tune, from variation',
      value: ({ now }) => now.variation.tune,
      format: percent(),
      role: 'safe',
    },
    'player-from-variation': {
      label: 'Player, from variation',
      value: ({ now }) => now.variation.player,
      format: percent(),
      role: 'safe',
    },
  },
  summary: ({ now }) =>
    BRANCHES.map(
      (branch) =>
        `The ${branch} code names the tune ${percent()(now[branch].tune)} of the time, and the player ${percent()(now[branch].player)}.`,
    ).join(' '),
  table: ({ identity, variation }) => ({
    columns: [
      'Step',
      'Tune, from identity',
      'Player, from identity',
      'Tune, from variation',
      'Player, from variation',
    ],
    rows: identity.probes.map(({ tune, player }, i) => [
      i * STEPS_APART,
      tune,
      player,
      variation.probes[i].tune,
      variation.probes[i].player,
    ]),
  }),
  provenance: {
    paper:
      'From second-hand notes on the workshop version: recordings of the same work are positives for one branch and negatives for the other, after a warm-up on reconstruction alone.',
    ours: 'The data, the exact losses, their weights and temperature, and the altered rules. The maps show each branch’s top two principal components, so separate groups can overlap. The scores use all 16 features, with nearest-mean probes on held-out recordings; chance is 17% for tunes and 25% for players.',
    omitted: 'Real audio, and the audio encoder that the paper uses to choose matching passages.',
  },
});
