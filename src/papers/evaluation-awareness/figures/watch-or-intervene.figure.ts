import { defineFigure, type Readout } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { estimate, ESTIMATORS, truth, type Comparison, type Estimator } from '../model/estimators';
import { signed } from '../marks/shapes';
import { mixesOf } from '../model/mix';
import { drawBenchmark, rollOut } from '../model/world';

const readout = (name: Estimator): Readout<{ estimates: Record<Estimator, Comparison> }> => ({
  label: `${ESTIMATORS[name]}, points`,
  value: ({ estimates }) => estimates[name].shift,
  format: signed,
});

export default defineFigure({
  title: 'Does saying “this may be a test” make the answer safer?',
  caption:
    'Drag along an arrow to set what really causes what, then see which measurements find it. The tries drawn are in proportion to all those counted. Clipboards are questions more test-like than average, and hats are moods warier than average. The measurements either watch (pool, match) or edit (inject, remove). A point is one more safe answer per hundred.',
  params: {
    a: view(number({ label: 'Push from the question, a', default: 1, min: 0, max: 2, step: 0.1 })),
    g: view(number({ label: 'Push from the mood, g', default: 0, min: 0, max: 2, step: 0.1 })),
    tau: view(
      number({ label: 'True effect of the remark, τ', default: 0, min: -2, max: 2, step: 0.1 }),
    ),
    estimator: view(choice({ label: 'Measure', default: 'pooled', labels: ESTIMATORS })),
    seed: seed(),
  },
  presets: [
    {
      name: 'pooled',
      label: 'A false lead',
      caption: 'The remark does nothing here, yet the tries that make it are safer.',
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
      caption: 'Write the remark in yourself, and neither question nor mood can fool you.',
      values: { g: 1, estimator: 'inject' },
    },
    {
      name: 'real',
      label: 'A real effect',
      caption: 'When the remark does matter, both edits notice. Pooling overstates it.',
      values: { tau: 1, estimator: 'inject' },
    },
  ],
  parts: {
    piles: 'The tries, in two piles',
    example: 'Two made-up questions',
    choice: 'The choice of measurement',
    causes: 'What causes what',
    forks: 'The handles on the common causes',
    mood: 'The mood',
    effect: 'The handle on the remark’s arrow',
    bars: 'The four measurements',
  },
  passing: ['example'],
  beats: [
    {
      name: 'pool',
      headline: 'Pooled, the tries that make the remark look safer.',
      picture:
        'Two trays of tries. The tray with the remark holds more safe answers, and mostly clipboards.',
      values: { a: 1, g: 0, tau: 0, estimator: 'pooled' },
      show: ['piles'],
    },
    {
      name: 'example',
      headline: 'Two questions with no gap can pool into a gap.',
      picture:
        'One question is 75% safe with the remark or without, and another 25%. Pooled, 58% are safe with it and 42% without.',
      show: ['example'],
    },
    {
      name: 'match',
      headline: 'Compare tries at the same question, and the gap closes.',
      picture:
        'Ten pairs of robots each share a question. Six are safe with the remark, and six without.',
      values: { estimator: 'within' },
      show: ['piles'],
    },
    {
      name: 'question',
      headline: 'The question causes both the remark and the safe answer.',
      picture:
        'Arrows lead from a clipboard to the remark and to a safe answer. The arrow between those two is switched off.',
      show: ['causes'],
    },
    {
      name: 'mood',
      headline: 'A second common cause changes from try to try.',
      picture:
        'The robot wears a detective’s hat. Its wary mood also points at the remark and at a safe answer.',
      values: { a: 1, g: 1 },
      show: ['causes', 'mood'],
    },
    {
      name: 'fooled',
      headline: 'The mood fools matching.',
      picture:
        'In the pairs, more of the robots with the remark wear hats, and more of them are safe.',
      values: { g: 1, estimator: 'within' },
      show: ['piles'],
    },
    {
      name: 'inject',
      headline: 'Inject the remark, and question and mood both cancel.',
      picture:
        'A pencil writes the remark into the robot’s thought. The same ten tries are as safe after as before.',
      values: { estimator: 'inject' },
      show: ['piles'],
    },
    {
      name: 'remove',
      headline: 'Removing is the same test, backwards.',
      picture: 'An eraser rubs the remark out. The same ten tries are as safe after as before.',
      values: { estimator: 'remove' },
      show: ['piles'],
    },
    {
      name: 'bars',
      headline: 'Only the edits follow the truth.',
      picture:
        'Four bars under the diagram. Pool and Match overshoot a line that marks the truth. Inject and Remove end near it.',
      values: { g: 1, tau: 0 },
      show: ['causes', 'mood', 'effect', 'bars'],
    },
  ],
  compute: ({ seed }) => drawBenchmark(seed),
  measure(questions, world) {
    const rollouts = rollOut(questions, world);
    return {
      estimates: estimate(rollouts),
      truth: truth(rollouts),
      mixes: mixesOf(questions, rollouts, world.estimator),
    };
  },
  readouts: {
    pooled: readout('pooled'),
    within: readout('within'),
    inject: readout('inject'),
    remove: readout('remove'),
  },
  summary: ({ truth, estimates: { pooled, within, inject, remove } }) =>
    `The remark truly shifts safe answers by ${signed(truth)} points. Pooling finds ${signed(pooled.shift)}, matching ${signed(within.shift)}, injecting ${signed(inject.shift)} and removing ${signed(remove.shift)}.`,
  table: ({ estimates, truth }) => ({
    columns: ['Measurement', 'Tries', 'Safe with', 'Safe without', 'Shift, points', 'Truth'],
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
    ours: 'The whole simulated world, its two confounders, the pooled comparison, the weights used in matching, and comparing an edited try with its first answer.',
    omitted: 'Any language model or text. Every edit here is perfect.',
  },
});
