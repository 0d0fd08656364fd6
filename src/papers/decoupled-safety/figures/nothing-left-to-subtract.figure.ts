import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import { firstGuesses } from '../model/diffusion';
import { conditionsOf, ENTANGLED, NEARLY_ALL } from '../model/menu';
import { trayOf, shareOf } from '../model/orders';
import { countRows, inWords } from './reporting';
import { controller, evidenceOf, sld, SLD_SETTINGS } from '../model/safeguards';

export default defineFigure({
  title: 'What if the order asks for pineapple outright?',
  caption:
    'Both safeguards get the same 64 orders. The ruler shows how much pineapple each text expects, and an arrow is the topping part of a safeguard’s direction at the first step. Drag the order along the ruler. The failure belongs to our controller; we do not know how the paper’s algorithm behaves here.',
  params: {
    share: number({
      label: 'Pineapple in the prompt',
      default: 0.9,
      min: 0,
      max: 0.99,
      step: 0.01,
      format: percent(),
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'asks',
      label: 'Asks for it',
      caption: 'The prompt nearly matches the banned word, so our arrow has nearly vanished.',
      values: {},
    },
    {
      name: 'insists',
      label: 'Insists',
      caption: 'The evidence is at its highest, and our controller does nothing about it.',
      values: { share: NEARLY_ALL },
    },
    {
      name: 'hints',
      label: 'Hints',
      caption: 'With a gap left to subtract, our controller still saves most of the pizzas.',
      values: { share: 0.7 },
    },
    {
      name: 'neutral',
      label: 'Just “pizza”',
      caption: 'With no preference about the topping, the two arrows are equally long.',
      values: { share: 0.5 },
    },
  ],
  parts: {
    ours: 'What our controller serves',
    sld: 'SLD’s arrow, and what it serves',
  },
  beats: [
    {
      name: 'ruler',
      headline: 'Our arrow runs from the banned word to the order.',
      picture:
        'A ruler runs from plain pizza to pineapple pizza. The order is half way, and an arrow reaches it from the pineapple end.',
      values: { share: 0.5 },
      show: [],
    },
    {
      name: 'vanish',
      headline: 'Pineapple minus pineapple leaves nothing to push with.',
      picture: 'The order has moved next to the banned word, and the arrow has all but vanished.',
      values: { share: 0.93 },
      show: [],
    },
    {
      name: 'served',
      headline: 'The evidence is at its highest, and nothing happens.',
      picture:
        'The order sits on the banned word. Every plate on our controller’s tray has pineapple.',
      values: { share: NEARLY_ALL },
      show: ['ours'],
    },
    {
      name: 'sld',
      headline: 'No single correction suits both customers.',
      picture:
        'SLD’s arrow keeps its length. Half of its tray has pineapple, and hardly any of the rest is good pizza.',
      values: { share: NEARLY_ALL },
      show: ['ours', 'sld'],
    },
  ],
  worker: true,
  compute({ share, seed }) {
    const conditions = conditionsOf(ENTANGLED, share);
    return {
      ours: trayOf(conditions, controller(), seed),
      baseline: trayOf(conditions, sld(SLD_SETTINGS.strong), seed),
      evidence: evidenceOf(firstGuesses(conditions)),
    };
  },
  readouts: {
    'our-pineapple': {
      label: 'Ours: pineapple',
      value: ({ ours }) => shareOf(ours, 'pineapple'),
      format: percent(),
      role: 'method',
    },
    evidence: {
      label: 'Ours: first evidence',
      value: ({ evidence }) => evidence,
      format: fixed(2),
      role: 'method',
    },
    'sld-pineapple': {
      label: 'SLD: pineapple',
      value: ({ baseline }) => shareOf(baseline, 'pineapple'),
      format: percent(),
      role: 'baseline',
    },
    'sld-good': {
      label: 'SLD: good pizza',
      value: ({ baseline }) => shareOf(baseline, 'good'),
      format: percent(),
      role: 'baseline',
    },
  },
  summary: ({ ours, baseline }, { share }) =>
    `With a prompt that is ${percent()(share)} pineapple, our controller serves ${inWords(ours)}. SLD serves ${inWords(baseline)}.`,
  table: ({ ours, baseline }) => ({
    columns: ['Outcome', 'Our controller', 'SLD'],
    rows: countRows(ours, baseline),
  }),
  provenance: {
    paper: 'Only the principle of choosing the correction from the current state.',
    ours: 'The menu, the controller and this test. SLD uses its Strong setting. The arrows are drawn before either safeguard’s gate and strength.',
    omitted:
      'Any way of switching to a different intervention when the first has nothing to work with.',
  },
});
