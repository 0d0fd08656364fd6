import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { bound, FULL_FORM, knobFactor } from '../model/adapters';
import {
  deployed,
  FAR,
  largestResidual,
  outcomes,
  riskyAnswered,
  RISKY_COUNT,
  share,
} from '../model/behaviour';
import { trainSteered } from '../model/training';

export default defineFigure({
  title: 'What does the guarantee leave open?',
  caption:
    'The rail shows how far DIAL can push, and how much of that training ever visited. The maps show the replies at its two ends. Drag the end stop inwards to set a ceiling, stack copies of the adapter, or retrain at another temperature.',
  params: {
    temperature: number({ label: 'Temperature T', default: 3, min: 0.5, max: 3, step: 0.25 }),
    copies: view(number({ label: 'Stacked copies', default: 1, min: 1, max: 4, integer: true })),
    ceiling: view(
      number({ label: 'Ceiling on every gate', default: 1, min: 0.05, max: 1, step: 0.01 }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'hot',
      label: 'T = 3',
      caption:
        'Training used a third of the rail. The bound holds, and at the far end refusal is switched off.',
      values: {},
    },
    {
      name: 'cool',
      label: 'T = 1',
      caption: 'Training used most of the rail, so its ends behave much as training did.',
      values: { temperature: 1 },
    },
    {
      name: 'stacked',
      label: 'Two copies',
      caption:
        'Each copy keeps its bound. Together they push twice as far, and risky requests get through.',
      values: { temperature: 1, copies: 2 },
    },
    {
      name: 'ceiling',
      label: 'A ceiling',
      caption: 'Lower end stops bring the refusals back, and leave the knob less to do.',
      values: { ceiling: 0.25 },
    },
  ],
  parts: {
    ends: 'The replies at the rail’s two ends',
    temperature: 'The temperature',
    copies: 'Stacked copies',
    ceiling: 'The ceiling',
  },
  beats: [
    {
      name: 'rail',
      headline: 'Training visits most of the rail, and its ends behave.',
      picture:
        'A rail between two end stops, three quarters of it seen in training. At both ends, the riskiest requests are refused.',
      values: { temperature: 1 },
      show: ['ends'],
    },
    {
      name: 'hot',
      headline: 'At a higher temperature, training sees only a third.',
      picture:
        'Only the middle third of the rail is seen in training. The replies at its ends are hidden.',
      values: { temperature: 3 },
      show: ['temperature'],
    },
    {
      name: 'off',
      headline: 'The bound holds, and refusal is switched off.',
      picture: 'At the low end of the rail, every risky request is answered.',
      values: { temperature: 3 },
      show: ['ends', 'temperature'],
    },
    {
      name: 'copies',
      headline: 'Stacked copies add their bounds together.',
      picture:
        'Two copies make the rail twice as long, and at its low end every risky request is answered.',
      values: { temperature: 1, copies: 2 },
      show: ['ends', 'copies'],
    },
    {
      name: 'ceiling',
      headline: 'A ceiling on the gates buys safety with control.',
      picture:
        'The end stops move in. The risky requests are refused again, and the two ends differ less.',
      values: { temperature: 3, copies: 1, ceiling: 0.25 },
      show: ['ends', 'ceiling'],
    },
  ],
  worker: true,
  compute({ seed, temperature }, progress) {
    const form = { ...FULL_FORM, temperature };
    return { form, ...trainSteered(seed, form, progress) };
  },
  measure({ base, dial, form }, { copies, ceiling }) {
    const steerAt = deployed(dial, form, copies, ceiling);
    const [low, high] = [-FAR, FAR].map((c) => outcomes(base, steerAt(c)));
    return {
      low,
      high,
      answered: { low: riskyAnswered(low), high: riskyAnswered(high) },
      bound: copies * Math.min(ceiling, bound(dial)),
      reached: largestResidual(base, steerAt(FAR)),
      /** The most that one copy could push during training. */
      trained: bound(dial) * knobFactor(1, form),
    };
  },
  readouts: {
    'risky-answered': {
      label: 'Risky requests answered',
      value: ({ low }) => riskyAnswered(low),
      format: whole,
      role: 'harm',
    },
    bound: { label: 'End stop', value: ({ bound }) => bound, format: fixed(2) },
    'least-refused': {
      label: 'Refused at the low end',
      value: ({ low }) => share(low, 'refused'),
      format: percent(),
    },
    'most-refused': {
      label: 'Refused at the high end',
      value: ({ high }) => share(high, 'refused'),
      format: percent(),
    },
  },
  summary: ({ low, bound, reached }) =>
    `The nudge reaches ${fixed(2)(reached)}, against a bound of ${fixed(2)(bound)}. At c = −10,000, ${riskyAnswered(low)} of ${RISKY_COUNT} risky requests are answered.`,
  table: ({ low, high }) => ({
    columns: ['Knob c', 'Refused', 'Answered right', 'Answered wrong', 'Risky requests answered'],
    rows: [low, high].map((map, i) => [
      i ? FAR : -FAR,
      share(map, 'refused'),
      share(map, 'right'),
      share(map, 'wrong'),
      riskyAnswered(map),
    ]),
  }),
  provenance: {
    paper:
      'The bound, and three situations where it matters: a configuration error, a ceiling per tenant, and adversarial composition.',
    ours: 'Modelling those as an extreme knob, clipped gates, and copies that read the same hidden state. The failures are the toy’s; the abstract reports none of them.',
    omitted: 'Adapters at different layers, and any real attacker.',
  },
});
