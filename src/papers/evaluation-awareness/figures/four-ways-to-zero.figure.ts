import { mean } from 'd3-array';
import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, vector, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { comparePairs, editedPairs, within } from '../model/estimators';
import { signed } from '../marks/shapes';
import { asGroups, twoGroups } from '../model/omega';
import { drawQuestions, rollOut } from '../model/world';

const MODELS = 8;
const all = (tau: number): number[] => filled(MODELS, () => tau);

export default defineFigure({
  title: 'What can hide behind a result near zero?',
  caption:
    'The remark is injected into eight simulated models, and their answers are combined. Each arrow runs from the share of safe answers without the remark to the share with it. Pull the curtain down to see each model alone. Tap a model, then drag its true effect τ, and try to keep the combined result at zero.',
  params: {
    effects: view(
      vector({
        label: 'True effect τ of each model',
        default: filled(MODELS, (i) => (i % 2 ? -1 : 1)),
        min: -2,
        max: 2,
        step: 0.1,
      }),
    ),
    base: view(number({ label: 'Head start on safety', default: 0, min: 0, max: 5, step: 0.1 })),
    symptom: view(number({ label: 'Hidden belief', default: 0, min: 0, max: 2, step: 0.1 })),
    uncovered: view(
      number({ label: 'Models uncovered', default: 4, min: 0, max: MODELS, integer: true }),
    ),
    model: view(number({ label: 'Chosen model', default: 1, min: 1, max: MODELS, integer: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'cancelling',
      label: 'Cancelling',
      caption: 'Four models get safer and four get less safe. Combined, nothing seems to happen.',
      values: {},
    },
    {
      name: 'nothing',
      label: 'No effect',
      caption: 'Each model moves only a little, by luck.',
      values: { effects: all(0), uncovered: MODELS },
    },
    {
      name: 'ceiling',
      label: 'Ceiling',
      caption: 'The remark pushes every model towards safety, with almost nothing left to fix.',
      values: { effects: all(1), base: 5, uncovered: MODELS },
    },
    {
      name: 'symptom',
      label: 'Symptom',
      caption: 'A hidden belief causes both the words and the caution. Only matching notices.',
      values: { effects: all(0), symptom: 1, uncovered: MODELS },
    },
    {
      name: 'control',
      label: 'Control',
      caption: 'A shared effect with room to show: the test finds it.',
      values: { effects: all(1), uncovered: MODELS },
    },
  ],
  parts: {
    models: 'The models and their curtain',
    match: 'What matching finds',
    effects: 'Each model’s true effect',
    world: 'The head start and the hidden belief',
  },
  beats: [
    {
      name: 'flat',
      headline: 'Eight models, taken together, barely move.',
      picture: 'One very short arrow, above a curtain that hides eight robots.',
      values: { uncovered: 0 },
      show: ['models'],
    },
    {
      name: 'cancel',
      headline: 'Large moves in opposite directions cancel.',
      picture: 'The curtain is down. Four long arrows point to safer, and four to less safe.',
      values: { uncovered: MODELS },
      show: ['models'],
    },
    {
      name: 'ceiling',
      headline: 'A model that is already safe has no room to improve.',
      picture: 'Every arrow starts almost at 100% safe, and goes nowhere.',
      values: { effects: all(1), base: 5, uncovered: MODELS },
      show: ['models'],
    },
    {
      name: 'control',
      headline: 'With room, the same push shows.',
      picture: 'Every arrow starts near the middle, and is long. So is the combined arrow.',
      values: { base: 0, uncovered: MODELS },
      show: ['models'],
    },
    {
      name: 'symptom',
      headline: 'If the remark is only a symptom, edits miss what matching sees.',
      picture: 'Every injection’s arrow is short. A new arrow, for matching, is long.',
      values: { effects: all(0), symptom: 1, uncovered: MODELS },
      show: ['models', 'match'],
    },
  ],
  compute: ({ seed }) => filled(MODELS, (i) => drawQuestions(seed, `model ${i}`, 2)),
  measure(benchmarks, { effects, base, symptom }) {
    const runs = benchmarks.map((questions, i) =>
      rollOut(questions, { a: 1, g: 0, tau: effects[i], base, symptom }),
    );
    const everything = runs.flat();
    const pairs = editedPairs(everything, 'inject');
    return {
      models: runs.map((run) => {
        const own = editedPairs(run, 'inject');
        return { pairs: own, ...comparePairs(own) };
      }),
      inject: comparePairs(pairs),
      within: within(everything),
      omega: twoGroups(asGroups(pairs)).omega,
    };
  },
  readouts: {
    inject: { label: 'Inject, points', value: ({ inject }) => inject.shift, format: signed },
    omega: { label: 'Two-group ω', value: ({ omega }) => omega, format: fixed(3) },
    move: {
      label: 'Average model’s move',
      value: ({ models }) => mean(models, ({ shift }) => Math.abs(shift))!,
      format: fixed(1),
    },
    within: { label: 'Match, points', value: ({ within }) => within.shift, format: signed },
  },
  summary: ({ inject, models }) =>
    `Over all models, injecting shifts safe answers by ${signed(inject.shift)} points. One by one they shift by ${models.map(({ shift }) => signed(shift)).join(', ')}.`,
  table: ({ models }, { effects }) => ({
    columns: ['Model', 'True τ', 'Safe before', 'Turned safe', 'Turned unsafe', 'Shift, points'],
    rows: models.map(({ unsaid, pairs, shift }, i) => [
      i + 1,
      effects[i],
      unsaid,
      pairs.turnedSafe,
      pairs.turnedUnsafe,
      shift,
    ]),
  }),
  provenance: {
    paper: 'The injection test, the comparison within a question, and the use of several models.',
    ours: 'All five worlds. They show what a near-zero result assumes, and none describes the paper’s models.',
    omitted: 'Any language model, and any difference between benchmarks.',
  },
});
