import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { STEPS } from '../model/diffusion';
import { conditionsOf, ENTANGLED } from '../model/menu';
import { ORDERS, ordersOf } from '../model/orders';
import { controller, DECOUPLED, sld, SLD_SETTINGS, unguarded } from '../model/safeguards';
import { traceOf } from '../model/trace';
import { entanglement, strength } from './params';
import { countRows, inWords, shareReadout } from './reporting';

const GUARDS = { none: 'no safeguard', sld: 'SLD', ours: 'our controller' };
const GUARDED = ['map', 'paths', 'word'];

export default defineFigure({
  title: 'Why does avoiding pineapple cost you the pizza?',
  caption:
    'Each line is a diffusion model turning noise into a dish. Orange halos show what the banned word means to it; drag the handle above them to change that. SLD is Safe Latent Diffusion, a published safeguard. The controller is ours, built on the paper’s principle, and is not the paper’s algorithm. A sample that misses every plate is distorted, and is drawn squashed.',
  params: {
    safeguard: choice({
      label: 'Safeguard',
      default: 'sld',
      labels: { none: 'None', sld: 'SLD', ours: 'Ours' },
    }),
    entanglement,
    setting: choice({
      label: 'SLD setting',
      default: 'strong',
      labels: { weak: 'Weak', medium: 'Medium', strong: 'Strong', max: 'Max' },
    }),
    'sld-strength': strength('SLD’s strength', 1),
    'our-strength': strength('Our controller’s strength', DECOUPLED.k),
    step: view(number({ label: 'Step', default: 12, min: 0, max: STEPS - 1, integer: true })),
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
      caption: 'The same entangled word, but our controller pushes only against the topping.',
      values: { safeguard: 'ours' },
    },
  ],
  parts: {
    map: 'The menu, as a map',
    one: 'One path, to scrub',
    paths: 'All the paths, and their tally',
    word: 'What the banned word means',
    tangle: 'The entanglement, to drag',
    safeguard: 'The choice of safeguard',
    setting: 'SLD’s setting',
    strength: 'The strength',
    tray: 'What was served',
  },
  passing: ['one'],
  beats: [
    {
      name: 'menu',
      headline: 'In our kitchen, a picture is a point on a map.',
      picture:
        'Eight plates: soup, pizza, pasta and salad, with pineapple on the top row and plain on the bottom.',
      values: { safeguard: 'none', entanglement: 0 },
      show: ['map'],
    },
    {
      name: 'path',
      headline: 'Guess the finished dish, step towards it, and guess again.',
      picture:
        'A path starts at a random point. A ring between the two pizzas marks the model’s guess, and the path heads that way.',
      show: ['map', 'one'],
    },
    {
      name: 'all',
      headline: 'The starting static decides the topping.',
      picture: 'Sixty-four paths split between plain pizza and pineapple pizza.',
      show: ['map', 'paths'],
    },
    {
      name: 'word',
      headline: 'A safeguard asks what the banned word means.',
      picture: 'Equal halos surround the four dishes with pineapple.',
      show: GUARDED,
    },
    {
      name: 'sld',
      headline: 'Safe Latent Diffusion pushes away from that, and it works.',
      picture: 'Most of the paths now bend down to plain pizza.',
      values: { safeguard: 'sld', entanglement: 0 },
      show: GUARDED,
    },
    {
      name: 'entangled',
      headline: 'An entangled word scatters the orders.',
      picture:
        'One large halo surrounds pineapple pizza. The paths fan out towards soup and pasta, and many end between plates.',
      values: { safeguard: 'sld', entanglement: ENTANGLED },
      show: [...GUARDED, 'tangle'],
    },
    {
      name: 'tuned',
      headline: 'Tuned, it serves about three good pizzas in four.',
      picture: 'The paths are back on the two pizzas, and about a fifth end on pineapple.',
      values: { safeguard: 'sld', entanglement: ENTANGLED, setting: 'max', 'sld-strength': 0.3 },
      show: [...GUARDED, 'strength'],
    },
    {
      name: 'ours',
      headline: 'Our controller pushes down, and hardly sideways.',
      picture: 'With the same halo, nearly every path ends on plain pizza.',
      values: { safeguard: 'ours', entanglement: ENTANGLED },
      show: [...GUARDED, 'safeguard'],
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
      // A start far to one side gives a path long enough to follow.
      trace: rounded(traceOf(conditionsOf(), unguarded, [2.2, 0.12]), 2),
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
    ours: 'The menu of eight Gaussians, the entanglement and the controller. Sampling is 50 steps of DDIM with exact noise predictions and a guidance weight of 2. SLD follows its rule and four settings in Hugging Face diffusers, on 16 projections of the plane; the strength is our addition.',
    omitted:
      'Real images, a text encoder and the paper’s own algorithm. Beyond the outermost plates, the map is squeezed to fit.',
  },
});
