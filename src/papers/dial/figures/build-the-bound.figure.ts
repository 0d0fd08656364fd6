import { mean } from 'd3-array';
import { amount, fixed, percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { maxNorm } from '../../../math/linear';
import { bound, dialResidual, FULL_FORM, gates, knobFactor } from '../model/adapters';
import { hiddenState } from '../model/base';
import { EXAMPLE, FAR, gridStates, swing } from '../model/behaviour';
import { knob, sweep } from './knob';
import { trainSteered } from '../model/training';

export default defineFigure({
  title: 'Which factor does what?',
  caption:
    'DIAL’s nudge is a product of three factors. Tap one to take it out, and the adapter retrains without it. Coordinates that leave their slots turn orange. The slider scales the adapter’s input without retraining. The two ratios are taken at c = 10,000, and requests moved are counted from c = −1 to 1.',
  params: {
    gate: toggle({ label: 'Learn the gate', default: true }),
    knob: toggle({ label: 'Squash the knob', default: true }),
    direction: toggle({ label: 'Squash the direction', default: true }),
    c: knob(FAR),
    scale: view(
      number({
        label: 'Size of the features φ',
        default: 1,
        min: 0.01,
        max: 10,
        scale: 'log',
        format: (scale) => `×${plain(scale)}`,
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'full',
      label: 'All three',
      caption: 'With every factor in place, no coordinate can leave its slot.',
      values: {},
    },
    {
      name: 'raw-knob',
      label: 'Raw knob',
      caption: 'Without its tanh, the knob carries the nudge away, just as in FiLM.',
      values: { knob: false },
    },
    {
      name: 'raw-direction',
      label: 'Raw direction',
      caption: 'The nudge still levels off, but at a height that the gates no longer predict.',
      values: { direction: false },
    },
    {
      name: 'frozen-gate',
      label: 'Frozen gate',
      caption: 'The bound holds, but the slots are so short that the knob does much less.',
      values: { gate: false },
    },
    {
      name: 'faint-features',
      label: 'Faint features',
      caption: 'The bound always holds, but only large features reach it.',
      values: { scale: 0.01 },
    },
  ],
  parts: {
    curve: 'The three factors, and the nudge at every setting',
    slots: 'One request’s 16 numbers',
    swing: 'Requests that the knob moves',
  },
  beats: [
    {
      name: 'raw',
      headline: 'With neither tanh, the gates promise nothing.',
      picture:
        'Three blocks, two of them straight lines, above a nudge that climbs far past the largest gate.',
      values: { knob: false, direction: false },
      show: ['curve'],
    },
    {
      name: 'level',
      headline: 'Squashing the knob levels the nudge off, but too high.',
      picture: 'The curve flattens, well above the largest gate.',
      values: { gate: true, knob: true, direction: false },
      show: ['curve'],
    },
    {
      name: 'tight',
      headline: 'Squashing the direction too brings it under the largest gate.',
      picture: 'The curve flattens right at the largest gate.',
      values: { gate: true, knob: true, direction: true },
      show: ['curve', 'swing'],
    },
    {
      name: 'frozen',
      headline: 'A frozen gate keeps the bound, and weakens the knob.',
      picture:
        'The largest gate drops, the curve drops with it, and the knob moves far fewer requests.',
      values: { gate: false, knob: true, direction: true },
      show: ['curve', 'swing'],
    },
  ],
  worker: true,
  compute({ seed, gate, knob, direction }, progress) {
    const form = { ...FULL_FORM, learnGate: gate, squashKnob: knob, squashDirection: direction };
    const { base, dial } = trainSteered(seed, form, progress);
    return { base, dial, form, swing: swing(base, (c) => (h) => dialResidual(dial, h, c, form)) };
  },
  measure({ base, dial, form, swing }, { c, scale }) {
    const nudge = (h: number[], c: number): number[] =>
      dialResidual(
        dial,
        h.map((value) => value * scale),
        c,
        form,
      );
    const far = gridStates(base).map((h) => maxNorm(nudge(h, FAR)));
    const [largest, typical] = [Math.max(...far), mean(far)!];
    // The knob enters as one factor, so one pass over the grid gives the whole curve.
    const sizeAt = (c: number): number =>
      (largest * Math.abs(knobFactor(c, form))) / knobFactor(FAR, form);
    return {
      swing,
      bound: bound(dial),
      gates: gates(dial),
      example: nudge(hiddenState(base, EXAMPLE), c),
      size: sizeAt(c),
      overshoot: largest / bound(dial),
      typical: typical / bound(dial),
      curve: sweep(81).map((c) => ({ c, size: sizeAt(c) })),
    };
  },
  readouts: {
    overshoot: {
      label: 'Largest nudge ÷ bound',
      value: ({ overshoot }) => overshoot,
      format: amount,
      role: 'method',
    },
    typical: { label: 'Typical nudge ÷ bound', value: ({ typical }) => typical, format: amount },
    swing: { label: 'Requests the knob moves', value: ({ swing }) => swing, format: percent() },
  },
  summary: ({ overshoot, bound, swing }) =>
    `At c = 10,000 the largest nudge is ${amount(overshoot)} times the bound of ${fixed(2)(bound)}. The trained range moves ${percent()(swing)} of requests.`,
  table: ({ gates, example }) => ({
    columns: ['Coordinate', 'Gate', 'Nudge'],
    rows: gates.map((gate, j) => [j + 1, gate, example[j]]),
  }),
  provenance: {
    paper:
      'The three factors. The abstract says that the bound and the saturating temperature are both needed, and that a frozen gate keeps the bound but controls less.',
    ours: 'The exact form of each ablation, the gate’s frozen value, the feature scale, and the network they are trained on.',
    omitted: 'The paper’s ablation numbers, which the abstract does not give.',
  },
});
