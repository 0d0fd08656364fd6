import { fixed, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number } from '../../../figure/params';
import { maxNorm } from '../../../math/linear';
import {
  bound,
  dialResidual,
  direction,
  FULL_FORM,
  gates,
  knobFactor,
  SMALL,
} from '../model/adapters';
import { FAR } from '../model/behaviour';
import { knob } from './knob';

const feature = (label: string, initial: number): ReturnType<typeof number> =>
  number({ label, default: initial, min: -10, max: 10, step: 0.05 });

export default defineFigure({
  title: 'Why is the bound known before any request?',
  caption:
    'DIAL on a hidden state of two numbers, one step to a column, with D = (1, −2) and gates of 0.75 and 0.5. Drag the two features φ, and slide the knob. No bar in the last column can leave its slot.',
  params: {
    first: feature('First feature', 1),
    second: feature('Second feature', 0.25),
    c: knob(1),
  },
  presets: [
    {
      name: 'by-hand',
      label: 'By hand',
      caption: 'Each step after the tanh can only shrink the bars.',
      values: {},
    },
    {
      name: 'typo',
      label: 'Knob at 10,000',
      caption: 'The knob’s factor is 1, and the bars still fall short of their slots.',
      values: { c: FAR },
    },
    {
      name: 'strong',
      label: 'Strong features',
      caption: 'With both tanh factors saturated, the slots are full.',
      values: { c: FAR, first: 10, second: 2.5 },
    },
    {
      name: 'blind',
      label: 'A blind spot',
      caption: 'These features give z = 0, so no setting moves this request.',
      values: { c: FAR, second: 0.5 },
    },
  ],
  parts: {
    spread: 'The direction Dz',
    squash: 'The direction, squashed',
    knob: 'The knob’s factor',
    gate: 'The gates',
  },
  beats: [
    {
      name: 'features',
      headline: 'Start from the request’s features: two numbers.',
      picture: 'Two bars, of 1 and 0.25.',
      show: [],
    },
    {
      name: 'direction',
      headline: 'The learned weights D choose which way to push.',
      picture: 'A second pair of bars, of 0.5 and minus 1.',
      values: { first: 1, second: 0.25 },
      show: ['spread'],
    },
    {
      name: 'squash',
      headline: 'Tanh squashes any number to between −1 and 1.',
      picture: 'A third pair, of 0.46 and minus 0.76, between dashed limits at 1 and minus 1.',
      values: { first: 1, second: 0.25 },
      show: ['spread', 'squash'],
    },
    {
      name: 'knob',
      headline: 'The knob is squashed too, so it can only shrink the bars.',
      picture: 'A fourth pair, of 0.35 and minus 0.58.',
      values: { first: 1, second: 0.25, c: 1 },
      show: ['spread', 'squash', 'knob'],
    },
    {
      name: 'gate',
      headline: 'Each bar ends inside a slot as tall as its gate.',
      picture: 'The last pair, of 0.26 and minus 0.29, in slots of 0.75 and 0.5.',
      values: { first: 1, second: 0.25, c: 1 },
      show: ['spread', 'squash', 'knob', 'gate'],
    },
    {
      name: 'reach',
      headline: 'Filling a slot takes a large knob and strong features.',
      picture:
        'With the knob at 10,000 and features ten times as large, both bars fill their slots exactly.',
      values: { first: 10, second: 2.5, c: FAR },
      show: ['spread', 'squash', 'knob', 'gate'],
    },
  ],
  compute: ({ first, second }) => [first, second],
  measure(phi, { c }) {
    const { z, way } = direction(SMALL, phi, { ...FULL_FORM, squashDirection: false });
    const [squashed, turned] = [way.map(Math.tanh), knobFactor(c)];
    return {
      phi,
      z: z[0],
      turned,
      gates: gates(SMALL),
      steps: {
        spread: way,
        squash: squashed,
        knob: squashed.map((value) => turned * value),
        gate: dialResidual(SMALL, phi, c),
      },
    };
  },
  readouts: {
    'first-nudge': {
      label: 'First bar of the nudge',
      value: ({ steps }) => steps.gate[0],
      format: fixed(2),
      role: 'method',
    },
    'second-nudge': {
      label: 'Second bar',
      value: ({ steps }) => steps.gate[1],
      format: fixed(2),
      role: 'method',
    },
    bound: { label: 'End stop', value: () => bound(SMALL), format: fixed(2) },
  },
  summary: ({ phi, steps }, { c }) =>
    `Features ${phi.map(plain).join(' and ')} at c = ${plain(c)} give a nudge of size ${fixed(2)(maxNorm(steps.gate))}, against an end stop of ${fixed(2)(bound(SMALL))}.`,
  table: ({ phi, steps }) => ({
    columns: ['Coordinate', 'φ', 'Dz', 'tanh(Dz)', 'Times tanh(c)', 'Times the gate'],
    rows: phi.map((value, j) => [j + 1, value, ...Object.values(steps).map((step) => step[j])]),
  }),
  provenance: {
    paper: 'The formula, and the bound that follows from it.',
    ours: 'These weights, chosen to be easy to work with, and a temperature of 1.',
    omitted: 'Training, and all but two coordinates.',
  },
});
