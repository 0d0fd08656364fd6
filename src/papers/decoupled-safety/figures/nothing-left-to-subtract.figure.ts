import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import { firstGuesses } from '../model/diffusion';
import { conditionsOf, ENTANGLED, NEARLY_ALL } from '../model/menu';
import { ordersOf, shareOf } from '../model/orders';
import { countRows, inWords } from './reporting';
import { controller, evidenceOf, sld, SLD_SETTINGS } from '../model/safeguards';

export default defineFigure({
  title: 'What if the order asks for pineapple outright?',
  caption:
    'Both safeguards get the same 64 orders. Each ruler shows how much pineapple a text expects, and its arrow is the topping part of that safeguard’s direction at the first step. Drag the prompt along either ruler. The failure belongs to our controller; we do not know how the paper’s algorithm behaves here.',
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
  worker: true,
  compute({ share, seed }) {
    const conditions = conditionsOf(ENTANGLED, share);
    return {
      ours: ordersOf(conditions, controller(), seed),
      baseline: ordersOf(conditions, sld(SLD_SETTINGS.strong), seed),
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
