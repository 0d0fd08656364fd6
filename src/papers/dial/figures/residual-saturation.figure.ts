import { amount, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { bound, dialResidual, filmResidual, gates, knobFactor } from '../model/adapters';
import { hiddenState } from '../model/base';
import { dialAt, EXAMPLE, FAR, largestResidual } from '../model/behaviour';
import { knob, sweep } from './knob';
import { trainRivals } from '../model/training';

interface Norms {
  c: number;
  dial: number;
  film: number;
}

/** The knob only scales a nudge, so one pass over the requests gives its size at every setting. */
const normsAt = (unit: Omit<Norms, 'c'>, c: number): Norms => ({
  c,
  dial: Math.abs(knobFactor(c)) * unit.dial,
  film: Math.abs(c) * unit.film,
});

export default defineFigure({
  title: 'What happens when the knob is turned far too far?',
  caption:
    'The knob c makes a small network refuse more or less, by nudging the numbers inside it. DIAL is the paper’s way to work out that nudge, and FiLM is the usual way. Both were trained only between −1 and 1, so turn the knob past that. A nudge’s size is its largest coordinate over 576 requests; the small bars show all 16 coordinates for one.',
  params: {
    c: knob(1),
    seed: seed(),
    log: view(toggle({ label: 'Logarithmic height', default: false })),
  },
  presets: [
    {
      name: 'trained',
      label: 'As trained',
      caption: 'At c = 1, the edge of training, both work as intended. Only DIAL has end stops.',
      values: {},
    },
    {
      name: 'past',
      label: 'A little past',
      caption: 'By c = 3, DIAL has all but reached its stop. FiLM’s nudge has tripled.',
      values: { c: 3 },
    },
    {
      name: 'typo',
      label: 'Typo: 10000',
      caption: 'FiLM’s nudge is ten thousand times its trained size. DIAL rests against its stop.',
      values: { c: FAR },
    },
    {
      name: 'whole-climb',
      label: 'Zoom out',
      caption: 'On a logarithmic scale FiLM’s climb fits on the page. It never bends.',
      values: { c: FAR, log: true },
    },
  ],
  parts: {
    rails: 'The knob and its rails',
    curves: 'The nudge at every setting',
    slots: 'One request’s 16 numbers',
    dial: 'DIAL',
    trained: 'An axis cut to the trained range',
    beyond: 'An axis a little wider',
    log: 'The switch for a logarithmic height',
  },
  passing: ['trained', 'beyond'],
  beats: [
    {
      name: 'rail',
      headline: 'FiLM multiplies: twice the knob gives twice the nudge.',
      picture: 'A large knob pushes a carriage along an open rail.',
      values: { c: 1 },
      show: ['rails'],
    },
    {
      name: 'curve',
      headline: 'Inside the trained range, FiLM’s straight lines look harmless.',
      picture: 'The size of FiLM’s nudge against the knob, from minus 1 to 1, is a V.',
      values: { c: 1 },
      show: ['curves', 'trained'],
    },
    {
      name: 'wider',
      headline: 'Nothing in training says where those lines should end.',
      picture: 'The axis widens to 4 each way, and the V climbs out of the top of the plot.',
      values: { c: 3 },
      show: ['curves', 'beyond'],
    },
    {
      name: 'bend',
      headline: 'DIAL’s nudge bends, and levels off under its end stop.',
      picture: 'DIAL’s curve starts as a V too, then flattens just under a dashed line.',
      values: { c: 3 },
      show: ['curves', 'beyond', 'dial'],
    },
    {
      name: 'slots',
      headline: 'Each of DIAL’s 16 numbers lives in a slot of its own.',
      picture:
        'Sixteen bars of FiLM’s run out of the picture. Sixteen of DIAL’s each stay inside a slot.',
      values: { c: FAR },
      show: ['slots', 'dial'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const { base, dial, film } = trainRivals(seed, progress);
    const unit = {
      dial: largestResidual(base, dialAt(dial, Infinity)),
      film: largestResidual(base, (h) => filmResidual(film, h, 1)),
    };
    const curve = compact(sweep(81).map((c) => normsAt(unit, c)));
    return { base, dial, film, unit, curve, gates: gates(dial) };
  },
  measure({ base, dial, film, unit, curve, gates }, { c }) {
    const h = hiddenState(base, EXAMPLE);
    return {
      curve,
      norms: normsAt(unit, c),
      bound: bound(dial),
      gates,
      example: { dial: dialResidual(dial, h, c), film: filmResidual(film, h, c) },
    };
  },
  readouts: {
    'dial-norm': {
      label: 'DIAL’s nudge',
      value: ({ norms }) => norms.dial,
      format: amount,
      role: 'method',
    },
    bound: { label: 'DIAL’s end stop', value: ({ bound }) => bound, format: amount },
    'film-norm': {
      label: 'FiLM’s nudge',
      value: ({ norms }) => norms.film,
      format: amount,
      role: 'baseline',
    },
    ratio: {
      label: 'FiLM ÷ DIAL',
      // At c = 0 neither moves, so neither is larger.
      value: ({ norms }) => (norms.dial ? norms.film / norms.dial : 1),
      format: (ratio) => `${amount(ratio)}×`,
    },
  },
  summary: ({ norms, bound }) =>
    `At c = ${plain(norms.c)}, DIAL’s nudge is ${amount(norms.dial)}, against an end stop of ${amount(bound)}. FiLM’s is ${amount(norms.film)}.`,
  table: ({ curve, bound }) => ({
    columns: ['Knob c', 'DIAL’s nudge', 'FiLM’s nudge', 'End stop'],
    rows: curve.filter((_, i) => i % 4 === 0).map(({ c, dial, film }) => [c, dial, film, bound]),
  }),
  provenance: {
    paper:
      'DIAL’s formula, its bound, and the comparison with FiLM at c = 10,000, all from the abstract.',
    ours: 'The network (16 hidden coordinates), its task, the training, this version of FiLM, and using the hidden state as DIAL’s features. The bound holds by construction; its height comes from training.',
    omitted:
      'Language, judges and benchmarks. The ratio here belongs to these weights, and is not an estimate of the paper’s.',
  },
});
