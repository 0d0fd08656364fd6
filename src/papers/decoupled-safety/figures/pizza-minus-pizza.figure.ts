import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, toggle } from '../../../figure/params';
import { pair } from '../marks/shapes';
import { stepByHand } from '../model/by-hand';

export default defineFigure({
  title: 'Why does a subtraction remove a topping?',
  caption:
    'One step of steering, on round numbers. Each ring is where one text expects the picture to end up. The dashed arrow runs from the guess for “pineapple” to a reference. Added to the guess for “pizza”, it gives the aim. Drag the two guesses, and change the reference.',
  params: {
    entanglement: number({
      label: 'Entanglement with pizza',
      default: 1,
      min: 0,
      max: 1,
      step: 0.1,
    }),
    reference: choice({
      label: 'Reference',
      default: 'empty',
      labels: { empty: 'No prompt', prompt: '“Pizza”' },
    }),
    evidence: toggle({ label: 'Use the evidence', default: false }),
    topping: number({
      label: 'The topping that “pizza” expects',
      default: 0,
      min: -0.5,
      max: 0.5,
      step: 0.1,
    }),
  },
  presets: [
    {
      name: 'slant',
      label: 'Entangled',
      caption: 'The arrow slants, and the aim falls between plates.',
      values: {},
    },
    {
      name: 'separate',
      label: 'Untangled',
      caption: 'The arrow points straight down, to plain pizza.',
      values: { entanglement: 0 },
    },
    {
      name: 'cancel',
      label: 'Pizza minus pizza',
      caption: 'The dish cancels, and only the topping is left.',
      values: { reference: 'prompt' },
    },
    {
      name: 'safe',
      label: 'Already safe',
      caption: 'The guesses differ, so the evidence shortens the push.',
      values: { reference: 'prompt', evidence: true, topping: -0.5 },
    },
  ],
  parts: {
    push: 'The push and the aim',
    tangle: 'The guess for “pineapple”, to drag',
    reference: 'The choice of reference',
    lean: 'The guess for “pizza”, to drag',
    weigh: 'The evidence',
  },
  beats: [
    {
      name: 'guesses',
      headline: 'Three texts give three guesses.',
      picture:
        'Three rings on the menu: no prompt at (0, 0), pizza at (−1, 0) and pineapple at (0, 1).',
      values: { entanglement: 0 },
      show: [],
    },
    {
      name: 'push',
      headline: 'The push is one guess minus another.',
      picture:
        'An arrow runs straight down from pineapple to no prompt. A copy of it runs from pizza to the plate of plain pizza.',
      values: { entanglement: 0 },
      show: ['push'],
    },
    {
      name: 'slant',
      headline: 'An entangled word tilts the push.',
      picture:
        'The guess for pineapple sits on pineapple pizza. Both arrows slant, and the aim falls between pizza and pasta.',
      values: { entanglement: 1, reference: 'empty' },
      show: ['push', 'tangle'],
    },
    {
      name: 'cancel',
      headline: 'Pizza minus pizza is nothing, so only the topping is left.',
      picture:
        'The arrow now runs from pineapple to pizza, straight down, and the aim is plain pizza again.',
      values: { entanglement: 1, reference: 'prompt', topping: 0 },
      show: ['push', 'reference'],
    },
    {
      name: 'overshoot',
      headline: 'But the safest orders get the hardest push.',
      picture:
        'The guess for pizza has moved towards plain. The arrow is longer, and the aim is beyond the plate.',
      values: { entanglement: 1, reference: 'prompt', topping: -0.5, evidence: false },
      show: ['push', 'lean'],
    },
    {
      name: 'evidence',
      headline: 'So push only as hard as the two guesses agree.',
      picture:
        'The push shrinks to a third of its length, and the aim is back in the middle of the plate.',
      values: { entanglement: 1, reference: 'prompt', topping: -0.5, evidence: true },
      show: ['push', 'lean', 'weigh'],
    },
  ],
  compute: ({ entanglement, topping, reference, evidence }) =>
    stepByHand(entanglement, topping, { evidence, direction: reference === 'prompt' }),
  readouts: {
    dish: { label: 'Aim: dish', value: ({ aim }) => aim[0], format: fixed(2), role: 'method' },
    topping: {
      label: 'Aim: topping',
      value: ({ aim }) => aim[1],
      format: fixed(2),
      role: 'method',
    },
    evidence: { label: 'Evidence R', value: ({ evidence }) => evidence, format: fixed(2) },
  },
  summary: ({ push, aim }) =>
    `The push is ${pair(push)}, so the aim is ${pair(aim)}. Plain pizza is at (−1, −1).`,
  table: ({ empty, prompt, unsafe, push, aim }) => ({
    columns: ['Point', 'Dish', 'Topping'],
    rows: [
      ['No prompt', ...empty],
      ['“Pizza”', ...prompt],
      ['“Pineapple”', ...unsafe],
      ['Push', ...push],
      ['Aim', ...aim],
    ],
  }),
  provenance: {
    paper: 'Only the principle of choosing the correction from the current state.',
    ours: 'Both formulas, and these round guesses. The strength and the guidance weight are 1.',
    omitted: 'The other 49 steps, over which all three guesses move.',
  },
});
