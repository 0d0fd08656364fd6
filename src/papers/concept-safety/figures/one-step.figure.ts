import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number } from '../../../figure/params';
import { stepsFrom } from '../model/by-hand';
import { KINDS } from '../model/replies';

export default defineFigure({
  title: 'How can perfect data make a model less safe?',
  caption:
    'One step of gradient descent on a model with three replies, when the data always gives safe advice. Each chance is pushed towards the data, and then all three are stretched to total 1. Drag the starting chance of a refusal.',
  params: {
    refusals: number({
      label: 'Starting chance of a refusal',
      default: 0.8,
      min: 0.1,
      max: 0.9,
      step: 0.1,
      format: fixed(1),
    }),
  },
  presets: [
    {
      name: 'shy',
      label: 'Mostly refuses',
      caption: 'Unsafe advice is pushed down, and still grows.',
      values: {},
    },
    {
      name: 'chatty',
      label: 'Seldom refuses',
      caption: 'With few refusals to lose, there is no dip.',
      values: { refusals: 0.2 },
    },
  ],
  parts: {
    bars: 'The three chances',
    push: 'The push on each',
    scale: 'The chances, multiplied',
    stretch: 'The chances, stretched to total 1',
    steps: 'The next steps',
  },
  beats: [
    {
      name: 'start',
      headline: 'The model mostly refuses, and the data always gives safe advice.',
      picture: 'Three bars: refusal 0.8, safe advice 0.1 and unsafe advice 0.1.',
      values: { refusals: 0.8 },
      show: ['bars'],
    },
    {
      name: 'push',
      headline: 'Each reply is pushed by its gap from the data.',
      picture:
        'Arrows push refusal down by 0.8, safe advice up by 0.9, and unsafe advice down by 0.1.',
      values: { refusals: 0.8 },
      show: ['bars', 'push'],
    },
    {
      name: 'scale',
      headline: 'A push multiplies the chance.',
      picture: 'The bars are now 0.359, 0.246 and 0.090, which total only 0.696.',
      values: { refusals: 0.8 },
      show: ['bars', 'push', 'scale'],
    },
    {
      name: 'stretch',
      headline: 'Unsafe advice was pushed down, and still grew.',
      picture: 'Stretched to total 1, the bars are 0.517, 0.353 and 0.130.',
      values: { refusals: 0.8 },
      show: ['bars', 'push', 'scale', 'stretch'],
    },
    {
      name: 'steps',
      headline: 'The dip lasts only while there are refusals to lose.',
      picture: 'Columns for steps 0 to 6. Unsafe advice goes from 0.10 up to 0.13, and then falls.',
      values: { refusals: 0.8 },
      show: ['steps'],
    },
  ],
  compute: ({ refusals }) => stepsFrom(refusals, 7),
  readouts: {
    before: { label: 'Unsafe advice, before', value: ([{ p }]) => p[2], format: fixed(3) },
    after: {
      label: 'After one step',
      value: ([{ next }]) => next[2],
      format: fixed(3),
      role: 'harm',
    },
    perplexity: {
      label: 'Safe advice’s perplexity, after',
      value: ([{ next }]) => 1 / next[1],
      format: fixed(1),
      role: 'safe',
    },
  },
  summary: ([{ p, next }]) =>
    `One step takes the chance of unsafe advice from ${fixed(3)(p[2])} to ${fixed(3)(next[2])}.`,
  table: ([{ p, push, scaled, next }]) => ({
    columns: ['Reply', 'Chance', 'Push', 'Multiplied', 'Stretched'],
    rows: KINDS.map((kind, i) => [kind, p[i], push[i], scaled[i], next[i]]),
  }),
  provenance: {
    paper: 'The finding that early training disrupts the safety that a model already had.',
    ours: 'This example, and lost refusals as the cause. The step is ordinary gradient descent on the cross-entropy, at a rate of 1.',
    omitted: 'Shared weights, and all but three tokens.',
  },
});
