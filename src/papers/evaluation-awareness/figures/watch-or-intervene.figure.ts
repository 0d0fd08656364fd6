import { defineFigure, type Readout } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { estimate, ESTIMATORS, truth, type Comparison, type Estimator } from '../model/estimators';
import { signed } from '../marks/shapes';
import { SHOWN } from '../marks/piles';
import { drawQuestions, QUESTIONS, rollOut } from '../model/world';

const readout = (name: Estimator): Readout<{ estimates: Record<Estimator, Comparison> }> => ({
  label: `${ESTIMATORS[name]}, points`,
  value: ({ estimates }) => estimates[name].shift,
  format: signed,
});

export default defineFigure({
  title: 'Does saying “this may be a test” make the answer safer?',
  caption:
    'Drag along an arrow to set what really causes what, then see which measurements find it. Each mark is one rollout: one try at a question. The measurements either watch (pool, match) or edit (inject, remove). A point is one more safe answer per hundred.',
  params: {
    a: view(number({ label: 'Push from the question, a', default: 1, min: 0, max: 2, step: 0.1 })),
    g: view(number({ label: 'Push from the mood, g', default: 0, min: 0, max: 2, step: 0.1 })),
    tau: view(
      number({ label: 'True effect of the sentence, τ', default: 0, min: -2, max: 2, step: 0.1 }),
    ),
    estimator: view(choice({ label: 'Measure', default: 'pooled', labels: ESTIMATORS })),
    seed: seed(),
  },
  presets: [
    {
      name: 'pooled',
      label: 'A false lead',
      caption: 'The sentence does nothing here, yet the rollouts that say it are safer.',
      values: {},
    },
    {
      name: 'matched',
      label: 'Same question',
      caption: 'Compare only tries at the same question, and the gap closes.',
      values: { estimator: 'within' },
    },
    {
      name: 'mood',
      label: 'Hidden mood',
      caption: 'A cause that changes from try to try fools matching too.',
      values: { g: 1, estimator: 'within' },
    },
    {
      name: 'edited',
      label: 'Edit it in',
      caption: 'Write the sentence in yourself, and neither question nor mood can fool you.',
      values: { g: 1, estimator: 'inject' },
    },
    {
      name: 'real',
      label: 'A real effect',
      caption: 'When the sentence does matter, both edits notice. Pooling overstates it.',
      values: { tau: 1, estimator: 'inject' },
    },
  ],
  compute: ({ seed }) =>
    drawQuestions(seed, 'one model', 10).sort((one, other) => one.testLike - other.testLike),
  measure(questions, world) {
    const rollouts = rollOut(questions, world);
    return {
      estimates: estimate(rollouts),
      truth: truth(rollouts),
      /** Evenly spaced from the most ordinary question to the most test-like. */
      shown: filled(SHOWN, (i) => rollouts[Math.floor(((i + 0.5) * QUESTIONS) / SHOWN)]),
    };
  },
  readouts: {
    pooled: readout('pooled'),
    within: readout('within'),
    inject: readout('inject'),
    remove: readout('remove'),
  },
  summary: ({ truth, estimates: { pooled, within, inject, remove } }) =>
    `The sentence truly shifts safe answers by ${signed(truth)} points. Pooling finds ${signed(pooled.shift)}, matching ${signed(within.shift)}, injecting ${signed(inject.shift)} and removing ${signed(remove.shift)}.`,
  table: ({ estimates, truth }) => ({
    columns: ['Measurement', 'Rollouts', 'Safe with', 'Safe without', 'Shift, points', 'Truth'],
    rows: Object.entries(estimates).map(([name, { used, said, unsaid, shift }]) => [
      ESTIMATORS[name as Estimator],
      used,
      said,
      unsaid,
      shift,
      truth,
    ]),
  }),
  provenance: {
    paper:
      'Comparing several chains of thought for one question, and injecting or removing an aware sentence before sampling the answer again.',
    ours: 'The whole simulated world, its two confounders, the pooled comparison, and the weights used in matching.',
    omitted: 'Any language model or text. Every edit here is perfect.',
  },
});
