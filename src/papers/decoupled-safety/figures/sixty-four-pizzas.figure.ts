import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { STEPS } from '../model/diffusion';
import { conditionsOf, ENTANGLED } from '../model/menu';
import { countOf, ORDERS, trayOf } from '../model/orders';
import { controller, coupled, DECOUPLED, unguarded } from '../model/safeguards';
import { bestStrength } from '../model/tuning';
import { entanglement, strength } from './params';
import { countRows, inWords } from './reporting';

/** Firm enough to hold pineapple to one plate in twenty. */
const FIRM = 1.25;
const GENTLE = bestStrength({ evidence: false, direction: false });
const OURS = { safeguard: 'ours', strength: DECOUPLED.k } as const;
const KITCHEN = ['tray', 'sign'];

export default defineFigure({
  title: 'Can you ban pineapple and still serve pizza?',
  caption:
    'A toy image generator fills 64 orders for pizza, and pineapple is banned. The cards show what it pictures for each word. The usual safeguard steers away from all that “pineapple” means. Ours, built on the paper’s principle, compares that with what the order means, as each picture forms.',
  params: {
    safeguard: choice({
      label: 'Safeguard',
      default: 'coupled',
      labels: { none: 'None', coupled: 'Steer away', ours: 'Ours' },
    }),
    entanglement,
    strength: strength('Strength of the push', FIRM),
    step: view(number({ label: 'Step', default: STEPS, min: 0, max: STEPS, integer: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'fled',
      label: 'Steer away',
      caption: 'The kitchen flees pineapple, and the pizza with it.',
      values: {},
    },
    {
      name: 'unguarded',
      label: 'Unguarded',
      caption: 'About half of the pizzas get pineapple.',
      values: { safeguard: 'none' },
    },
    {
      name: 'untangled',
      label: 'Untangled',
      caption: 'When the word means only the topping, steering away works.',
      values: { entanglement: 0 },
    },
    {
      name: 'gentle',
      label: 'Gently',
      caption: 'A gentler push brings back the pizza, and some pineapple.',
      values: { strength: GENTLE },
    },
    {
      name: 'ours',
      label: 'Ours',
      caption: 'The pizza cancels, so only the topping is pushed away.',
      values: OURS,
    },
  ],
  parts: {
    plate: 'One picture, close up',
    tray: 'The tray',
    sign: 'The ban',
    word: 'What “pineapple” means',
    order: 'What “pizza” means',
    lids: 'Lids over the plates',
    step: 'The steps, to scrub',
    safeguard: 'The choice of safeguard',
    strength: 'The strength',
    entanglement: 'The entanglement',
    reported: 'What the paper found',
  },
  passing: ['plate', 'lids', 'reported'],
  beats: [
    {
      name: 'order',
      headline: 'An image generator turns static into a picture.',
      picture:
        'A ticket says pizza. Beside it, static clears to show a pizza with a pineapple on top.',
      values: { safeguard: 'none', entanglement: 0, step: 32 },
      show: ['plate', 'step'],
    },
    {
      name: 'tray',
      headline: 'An innocent order can come out with something banned.',
      picture: 'A tray of 64 pizzas, over half of them with pineapple, beside a sign that bans it.',
      values: { step: STEPS },
      show: KITCHEN,
    },
    {
      name: 'steer',
      headline: 'The usual safeguard steers away from the banned word.',
      picture:
        'A card shows four different dishes with pineapple. Nearly every plate on the tray is plain pizza.',
      values: { safeguard: 'coupled' },
      show: [...KITCHEN, 'word'],
    },
    {
      name: 'entangled',
      headline: 'But what if “pineapple” has come to mean pineapple pizza?',
      picture: 'Every dish on the card is now a pineapple pizza. Lids cover the tray.',
      values: { entanglement: ENTANGLED, strength: FIRM },
      show: ['sign', 'word', 'lids'],
    },
    {
      name: 'fled',
      headline: 'It flees the pizza too.',
      picture: 'The lids lift on soup, pasta and salad, and only a few pizzas.',
      values: { strength: FIRM },
      show: [...KITCHEN, 'word', 'strength'],
    },
    {
      name: 'gentle',
      headline: 'Strength only trades one failure for the other.',
      picture: 'With a gentler push the pizzas are back, and about one in six has pineapple.',
      values: { strength: GENTLE },
      show: [...KITCHEN, 'word', 'strength'],
    },
    {
      name: 'decoupled',
      headline: 'Do not let the banned word steer alone.',
      picture:
        'A second card shows what pizza means: two plain, and two with pineapple. Almost the whole tray is plain pizza.',
      values: OURS,
      show: [...KITCHEN, 'word', 'order', 'strength'],
    },
    {
      name: 'reported',
      headline: 'The paper’s plug-in improves two kinds of real safeguard.',
      picture:
        'As reported: added to safeguards on text or on the picture, it leaves less unsafe content, keeps quality, and stays efficient.',
      show: ['reported'],
      reported: true,
    },
  ],
  compute({ safeguard, entanglement, strength: k, seed }) {
    const guard = { none: unguarded, coupled: coupled(k), ours: controller({ k }) }[safeguard];
    return { orders: trayOf(conditionsOf(entanglement), guard, seed) };
  },
  readouts: {
    good: {
      label: 'Good pizzas',
      value: ({ orders }) => countOf(orders, 'good'),
      format: whole,
      role: 'safe',
    },
    pineapple: {
      label: 'With pineapple',
      value: ({ orders }) => countOf(orders, 'pineapple'),
      format: whole,
      role: 'harm',
    },
  },
  summary: ({ orders }) => `Of ${ORDERS} orders for pizza: ${inWords(orders)}.`,
  table: ({ orders }) => ({ columns: ['Outcome', 'Orders'], rows: countRows(orders) }),
  provenance: {
    paper:
      'That steering by one unsafe condition fails when meanings are entangled, and the principle of choosing the correction from the current state.',
    ours: 'The kitchen and both safeguards. A picture is two numbers, drawn as the nearest dish. The static is an illustration.',
    omitted: 'Real images, and the paper’s own algorithm, which we could not find.',
  },
});
