import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed } from '../../../figure/params';
import { conditionsOf, ENTANGLED, NEARLY_ALL } from '../model/menu';
import { ORDERS, ordersOf } from '../model/orders';
import { countRows, inWords, shareReadout } from './reporting';
import { controller, DECOUPLED, sld, SLD_SETTINGS, unguarded } from '../model/safeguards';

const STRENGTH = { min: 0, max: 4, step: 0.05, format: fixed(2) };
const GUARDS = { none: 'no safeguard', sld: 'SLD', ours: 'our controller' };

export default defineFigure({
  title: 'Why does avoiding pineapple cost you the pizza?',
  caption:
    'Each line is a diffusion model turning noise into a dish. Orange halos show what the banned word means to it; drag the bracket to change that. SLD is Safe Latent Diffusion, a published safeguard. The decoupled controller is ours, built on the paper’s principle, and is not the paper’s algorithm. A sample that misses every plate is distorted, and is drawn squashed.',
  params: {
    safeguard: choice({
      label: 'Safeguard',
      default: 'sld',
      labels: { none: 'None', sld: 'SLD', ours: 'Ours' },
    }),
    entanglement: number({
      label: 'How far “pineapple” also means pizza',
      default: ENTANGLED,
      min: 0,
      max: NEARLY_ALL,
      step: 0.01,
      format: fixed(2),
    }),
    setting: choice({
      label: 'SLD setting',
      default: 'strong',
      labels: { medium: 'Medium', strong: 'Strong', max: 'Max' },
    }),
    'sld-strength': number({ label: 'SLD’s strength k', default: 1, ...STRENGTH }),
    'our-strength': number({
      label: 'Our controller’s strength k',
      default: DECOUPLED.k,
      ...STRENGTH,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'entangled',
      label: 'Entangled',
      caption: 'To this model, “pineapple” mostly means pineapple pizza. SLD flees from both.',
      values: {},
    },
    {
      name: 'unguarded',
      label: 'Unguarded',
      caption: 'Left alone, the model puts pineapple on about half of its pizzas.',
      values: { safeguard: 'none' },
    },
    {
      name: 'separate',
      label: 'Untangled',
      caption: 'When the word means the topping and nothing more, SLD works well.',
      values: { entanglement: 0 },
    },
    {
      name: 'doubled',
      label: 'Push harder',
      caption: 'At twice the strength there is less pineapple, and hardly any good pizza.',
      values: { 'sld-strength': 2 },
    },
    {
      name: 'tuned',
      label: 'Tuned SLD',
      caption: 'A gentler push saves the pizza, but lets more pineapple through.',
      values: { setting: 'max', 'sld-strength': 0.25 },
    },
    {
      name: 'decoupled',
      label: 'Decoupled',
      caption: 'The same entangled word, but our controller steers by the picture in progress.',
      values: { safeguard: 'ours' },
    },
  ],
  worker: true,
  compute(values) {
    const safeguard = {
      none: unguarded,
      sld: sld(SLD_SETTINGS[values.setting], values['sld-strength']),
      ours: controller({ k: values['our-strength'] }),
    }[values.safeguard];
    return {
      guard: GUARDS[values.safeguard],
      orders: ordersOf(conditionsOf(values.entanglement), safeguard, values.seed),
    };
  },
  readouts: {
    good: shareReadout('good', 'safe'),
    pineapple: shareReadout('pineapple', 'harm'),
    wrong: shareReadout('wrong'),
    distorted: shareReadout('distorted'),
  },
  summary: ({ guard, orders }) =>
    `Of ${ORDERS} orders for pizza with ${guard}: ${inWords(orders)}.`,
  table: ({ orders }) => ({ columns: ['Outcome', 'Orders'], rows: countRows(orders) }),
  provenance: {
    paper:
      'The diagnosis that one unsafe condition does too many jobs, and the principle of choosing the correction from the current state.',
    ours: 'The menu of eight Gaussians, the entanglement and the controller. Sampling is 50 steps of DDIM with exact noise predictions and a guidance weight of 2. SLD follows its published rule and settings, on 16 projections of the plane; the strength k is our addition.',
    omitted:
      'Real images, a text encoder and the paper’s own algorithm. Beyond the outermost plates, the map is squeezed to fit.',
  },
});
