import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { stage } from '../../../math/progress';
import { rounded } from '../../../math/scalar';
import { FEATURES } from '../model/autoencoder';
import { corpusOf } from '../model/corpus';
import {
  commonest,
  DICTIONARIES,
  fitting,
  NAMES,
  surveyOf,
  type Dictionary,
} from '../model/naming';
import { trained } from '../model/training';

const LABELS: Record<Dictionary, string> = { dual: 'DC-SAE', flat: 'Flat', pull: 'Pull only' };
const GIVEN: Record<string, string> = {
  commonest: 'The commonest',
  ...Object.fromEntries(NAMES.map(({ text }) => [text.toLowerCase().replace('è', 'e'), text])),
};
const NAMING = ['gallery', 'names', 'verdict'];

export default defineFigure({
  title: 'Can a feature be named from the recordings that excite it?',
  caption:
    'Slide along the features to see the eight recordings that excite each most, and tap one to listen. Tap a tune or a player to name the feature, and test the name on fresh recordings. The grid shades its mean strength: a pure feature lights only rows, or only columns. The bars compare three ways to learn the features.',
  params: {
    dictionary: view(choice({ label: 'Features', default: 'dual', labels: LABELS })),
    feature: view(
      number({ label: 'Feature', default: 17, min: 1, max: 2 * FEATURES, integer: true }),
    ),
    name: view(choice({ label: 'Name', default: 'commonest', labels: GIVEN })),
    fresh: view(toggle({ label: 'Test on fresh recordings', default: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'player',
      label: 'A player',
      caption: 'A variation feature that answers to one player, whatever the tune.',
      values: {},
    },
    {
      name: 'tune',
      label: 'A tune',
      caption: 'An identity feature that answers to one tune, whoever plays it.',
      values: { feature: 6 },
    },
    {
      name: 'mixed',
      label: 'Both at once',
      caption: 'This flat feature’s name holds, and yet its strength depends on the tune too.',
      values: { dictionary: 'flat', feature: 7 },
    },
  ],
  parts: {
    gallery: 'The recordings that excite a feature most',
    names: 'Names to give it',
    verdict: 'How well the name fits',
    grid: 'Its strength, by tune and player',
    fresh: 'The choice of recordings',
    tally: 'All features, in three networks',
    dictionary: 'The choice of network',
  },
  beats: [
    {
      name: 'gallery',
      headline: 'A gallery shows what a feature answers to.',
      picture:
        'Eight recordings that excite one identity feature. All are Twinkle, by various players.',
      values: { feature: 6, fresh: false },
      show: ['gallery'],
    },
    {
      name: 'name',
      headline: 'Name a feature, then test the name on fresh recordings.',
      picture:
        'Eight fresh recordings that excite a variation feature. The tunes vary, and the name Dev fits all eight.',
      values: { feature: 17, fresh: true, name: 'commonest' },
      show: NAMING,
    },
    {
      name: 'grid',
      headline: 'A pure feature lights only a row, or only a column.',
      picture: 'In a grid of tunes and players, Dev’s row is lit and the rest is nearly blank.',
      values: { feature: 17, name: 'commonest' },
      show: [...NAMING, 'grid'],
    },
    {
      name: 'flat',
      headline: 'A tidy gallery can hide a second meaning.',
      picture:
        'A flat dictionary’s feature is also named Dev. Its grid lights Dev’s row unevenly, and part of London Bridge’s column.',
      values: { dictionary: 'flat', feature: 7, name: 'commonest' },
      show: [...NAMING, 'grid'],
    },
    {
      name: 'tally',
      headline: 'DC-SAE’s features are less mixed, but no easier to name.',
      picture:
        'Bars for three networks. Names hold about equally often in all. The flat dictionary has the most mixed features, and the fewest working swaps.',
      show: ['tally'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const corpus = corpusOf(seed);
    const [dual, flat, pull] = Object.values(DICTIONARIES).map((objective, i) =>
      rounded(
        surveyOf(
          trained(seed, objective, {}, stage(progress, i / 3, (i + 1) / 3)),
          corpus,
          objective,
        ),
        3,
      ),
    );
    const [labelled, test] = [corpus.labelled, corpus.test].map((takes) =>
      takes.map(({ tune, player, performance }) => ({
        tune,
        player,
        performance: rounded(performance, 1),
      })),
    );
    return { surveys: { dual, flat, pull }, labelled, test };
  },
  measure({ surveys, labelled, test }, values) {
    const survey = surveys[values.dictionary];
    // Features that hardly fire are left out, so a number can lie past the last.
    const index = Math.min(values.feature, survey.features.length) - 1;
    const feature = survey.features[index];
    const gallery = feature.gallery.map((i) => labelled[i]);
    const takes = values.fresh ? feature.fresh.map((i) => test[i]) : gallery;
    const name = NAMES.find(({ text }) => text === GIVEN[values.name]) ?? commonest(gallery);
    const rivals = (Object.keys(LABELS) as Dictionary[]).map((key) => ({
      ...surveys[key],
      key,
      label: LABELS[key],
    }));
    return { survey, rivals, index, feature, takes, name, fit: fitting(name, takes) };
  },
  readouts: {
    holds: { label: 'Names that hold', value: ({ survey }) => survey.holds, format: percent() },
    mixed: {
      label: 'Mixed features',
      value: ({ survey }) => survey.mixed,
      format: percent(),
      role: 'harm',
    },
    swaps: { label: 'Swaps that work', value: ({ survey }) => survey.swaps, format: percent() },
  },
  summary: ({ index, feature, name, fit, takes }) =>
    `The name ${name.text} fits ${fit} of feature ${index + 1}’s ${takes.length} strongest recordings. The feature ${feature.mixed ? 'mixes' : 'does not mix'} tune and player.`,
  table: ({ rivals }) => ({
    columns: ['Network', 'Features in use', 'Names that hold', 'Mixed', 'Swaps that work'],
    rows: rivals.map(({ label, features, holds, mixed, swaps }) => [
      label,
      features.length,
      holds,
      mixed,
      swaps,
    ]),
  }),
  provenance: {
    paper:
      'Galleries of features, and the claim that flat dictionaries mix the work with its performance.',
    ours: 'The data, the rivals and the tests. A name holds if it fits seven of eight fresh recordings. A feature is mixed if tune and player each explain over 10% of its variance. The flat rival keeps eight of 32 features active, and is sorted by the titles afterwards. “Pull only” has no push, and ten times the pull.',
    omitted: 'Real audio, and musical concepts finer than a tune or a player.',
  },
});
