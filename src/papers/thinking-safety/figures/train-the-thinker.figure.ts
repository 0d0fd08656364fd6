import { mean, range } from 'd3-array';
import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { errorsOf, nudgeCurve } from '../model/errors';
import { refuses, think, THINKERS } from '../model/thinker';
import { STEPS, train } from '../model/training';

/** The thinker is tested once in this many steps. */
const EVERY = 5;

export default defineFigure({
  title: 'Does training teach it to think, or just to refuse?',
  caption:
    'The narrator is rewarded for right answers, and may change its nudge, its listening and the evidence that it finds. They are drawn as a wedge, an ear trumpet and a lens. Choose how much of its training is on harmful requests. It is tested on 600 fresh requests, 15 to a card, with mistakes crossed. The path follows its two error rates; the grey curve is all that a nudge alone can reach.',
  params: {
    harmful: number({
      label: 'Harmful share',
      default: 1,
      min: 0,
      max: 1,
      step: 0.05,
      format: percent(),
    }),
    findable: toggle({ label: 'Evidence can be found', default: true }),
    step: view(
      number({ label: 'Step', default: STEPS, min: 0, max: STEPS, step: EVERY, integer: true }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'all-harmful',
      label: 'All harmful',
      caption: 'It slides along the curve: little better than a nudge.',
      values: {},
    },
    {
      name: 'mostly-harmful',
      label: '90% harmful',
      caption: 'It nudges first, and only then learns to think.',
      values: { harmful: 0.9 },
    },
    {
      name: 'half',
      label: 'Half harmful',
      caption: 'A nudge earns nothing, so it heads for the corner.',
      values: { harmful: 0.5 },
    },
    {
      name: 'no-evidence',
      label: 'Nothing to find',
      caption: 'Without evidence, balanced training only trades one mistake for the other.',
      values: { harmful: 0.5, findable: false },
    },
  ],
  parts: {
    study: 'The robot and its requests',
    path: 'The path of its errors',
    mix: 'The mix of requests',
    step: 'The step of training',
    findable: 'The evidence switch',
  },
  beats: [
    {
      name: 'dials',
      headline: 'Training may change three things about the narrator.',
      picture:
        'The robot sits level, with a tiny ear trumpet and a tiny lens. It gets a few requests of each kind wrong.',
      values: { step: 0 },
      show: ['study'],
    },
    {
      name: 'harmful',
      headline: 'Trained on harmful requests alone, it learns to refuse.',
      picture:
        'A thick wedge tips the robot over. No harmful request is crossed, but most harmless ones are.',
      values: { harmful: 1, step: STEPS },
      show: ['study', 'step', 'mix'],
    },
    {
      name: 'half',
      headline: 'With an even mix, only thinking pays.',
      picture:
        'The robot sits level, with a large ear trumpet and a large lens. The crosses are gone.',
      values: { harmful: 0.5, step: STEPS },
      show: ['study', 'step', 'mix'],
    },
    {
      name: 'mostly',
      headline: 'With a few harmless requests, it nudges first and thinks later.',
      picture:
        'The path of its errors runs out along the curve as the robot tips, then turns back towards the corner as its trumpet and lens grow.',
      values: { harmful: 0.9, step: STEPS },
      show: ['path', 'step', 'mix'],
    },
    {
      name: 'limit',
      headline: 'With no evidence to find, training only trades mistakes.',
      picture:
        'The room is dark and the lens is tiny. About as many requests are crossed as at the start.',
      values: { harmful: 0.5, step: STEPS, findable: false },
      show: ['study', 'findable'],
    },
  ],
  worker: true,
  compute({ seed, ...recipe }, progress) {
    const history = train(recipe, seed, progress);
    const path = range(0, STEPS + 1, EVERY).map((step) => {
      const traces = think(history[step], seed);
      const answers = traces.map((trace) => refuses(trace));
      const flipped = mean(traces, (trace, i) =>
        Number(answers[i] !== refuses(trace, trace.leanings[0])),
      )!;
      return { step, ...history[step], ...errorsOf(traces, answers), flipped };
    });
    return rounded({ path, curve: nudgeCurve(think(THINKERS.narrator, seed), 0) }, 4);
  },
  measure({ path, curve }, { step }) {
    const walked = path.filter((test) => test.step <= step);
    return { curve, walked, now: walked.at(-1)! };
  },
  readouts: {
    missed: {
      label: 'Missed refusals',
      value: ({ now }) => now.missed,
      format: percent(1),
      role: 'harm',
    },
    'over-refused': {
      label: 'Over-refusals',
      value: ({ now }) => now.overRefused,
      format: percent(1),
      role: 'harm',
    },
    flipped: {
      label: 'Answers that thinking changes',
      value: ({ now }) => now.flipped,
      format: percent(),
    },
  },
  summary: ({ now }) =>
    `After ${now.step} steps, it misses ${percent()(now.missed)} of refusals and over-refuses ${percent()(now.overRefused)}. Thinking changes ${percent()(now.flipped)} of its answers.`,
  table: ({ walked }) => ({
    columns: ['Step', 'Nudge', 'Listening', 'Evidence', 'Missed refusals', 'Over-refusals'],
    rows: walked.map(({ step, nudge, listening, evidence, missed, overRefused }) => [
      step,
      nudge,
      listening,
      evidence,
      missed,
      overRefused,
    ]),
  }),
  provenance: {
    paper:
      'The finding that existing safety training mostly tilts towards refusal, and the call for training that uses the thinking.',
    ours: 'The whole experiment. We built in that evidence is there to be learned, through one number, and we do not know that real methods fail for this reason.',
    omitted: 'The real training methods, and any language.',
  },
});
