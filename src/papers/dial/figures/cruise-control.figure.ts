import { fixed, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { FAR } from '../model/behaviour';
import {
  drive,
  lateness,
  oneHighWish,
  ordinaryWishes,
  settledSpeed,
  trainCarts,
  type Adapter,
} from '../model/cart';
import { knob } from './knob';

const CLAMP = 2;
const seconds = (value: number): string => `${fixed(1)(value)} s`;
const both = <T>(work: (adapter: Adapter) => T): Record<Adapter, T> => ({
  film: work('film'),
  dial: work('dial'),
});
const everyThird = <T>(list: T[]): T[] => list.filter((_, i) => i % 3 === 2);

export default defineFigure({
  title: 'What does an end stop cost when the knob turns itself?',
  caption:
    'The same two adapters set a cart’s speed. First you turn the knob. Then a rule turns it, a little at a time, towards a wished speed. Drag the wish past what DIAL’s cart can do, and watch how long it takes to slow down again.',
  params: {
    c: knob(FAR),
    wish: view(number({ label: 'The wished speed', default: 4.5, min: 2, max: 5, step: 0.1 })),
    clamp: view(toggle({ label: `Clamp the knob to ±${CLAMP}`, default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'wound-up',
      label: 'Too high a wish',
      caption: 'DIAL’s knob winds up while its speed stays put, and then has to unwind.',
      values: {},
    },
    {
      name: 'modest',
      label: 'A modest wish',
      caption: 'Within DIAL’s reach, both carts slow down promptly.',
      values: { wish: 2.8, c: 0.8 },
    },
    {
      name: 'clamped',
      label: 'With a clamp',
      caption: 'A clamped knob cannot wind up, so there is little to undo.',
      values: { clamp: true },
    },
  ],
  parts: {
    carts: 'Two carts and their knob',
    ordinary: 'Ten ordinary wishes',
    high: 'One high wish',
    winding: 'The knob’s setting over time',
    clamp: 'The clamp',
  },
  passing: ['ordinary'],
  beats: [
    {
      name: 'carts',
      headline: 'An end stop saves a cart from the typo too.',
      picture:
        'With the knob at 10,000, FiLM’s cart is flat out at speed 10. DIAL’s is a little over 3.',
      show: ['carts'],
    },
    {
      name: 'wishes',
      headline: 'A rule can turn the knob, and both carts follow the wish.',
      picture:
        'A wished speed steps up and down ten times, and both carts’ speeds follow it closely.',
      show: ['ordinary'],
    },
    {
      name: 'late',
      headline: 'After a wish beyond its stop, DIAL is slow to slow down.',
      picture:
        'The wish rises to 4.5 and returns to 2. FiLM follows. DIAL stays near 3, long after the wish has returned.',
      values: { wish: 4.5 },
      show: ['high'],
    },
    {
      name: 'winding',
      headline: 'A knob that is deaf to typos is deaf to corrections.',
      picture:
        'Under the speeds, DIAL’s knob setting climbs to about 20, and then takes as long to come down.',
      values: { wish: 4.5, clamp: false },
      show: ['high', 'winding'],
    },
    {
      name: 'clamp',
      headline: 'Here DIAL needs the clamp after all.',
      picture: 'The setting stops at 2, and DIAL slows down almost as promptly as FiLM.',
      values: { wish: 4.5, clamp: true },
      show: ['high', 'winding', 'clamp'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const carts = trainCarts(seed, progress);
    const trips = both((adapter) => drive(carts, adapter, ordinaryWishes(seed), { seed }));
    return {
      carts,
      ordinary: compact(
        trips.film
          .map(({ time, wish, v }, i) => ({ time, wish, film: v, dial: trips.dial[i].v }))
          .filter((_, i) => i % 5 === 0),
        3,
      ),
    };
  },
  measure({ carts, ...known }, { c, wish, clamp, seed }) {
    const limit = clamp ? CLAMP : Infinity;
    const trips = both((adapter) => drive(carts, adapter, oneHighWish(wish), { seed, limit }));
    return {
      ...known,
      speeds: both((adapter) => settledSpeed(carts, adapter, c)),
      trips: both((adapter) => everyThird(trips[adapter])),
      late: both((adapter) => lateness(trips[adapter])),
    };
  },
  readouts: {
    'film-speed': {
      label: 'FiLM’s speed',
      value: ({ speeds }) => speeds.film,
      format: fixed(1),
      role: 'baseline',
    },
    'dial-speed': {
      label: 'DIAL’s speed',
      value: ({ speeds }) => speeds.dial,
      format: fixed(1),
      role: 'method',
    },
    'film-late': {
      label: 'FiLM slows in',
      value: ({ late }) => late.film,
      format: seconds,
      role: 'baseline',
    },
    'dial-late': {
      label: 'DIAL slows in',
      value: ({ late }) => late.dial,
      format: seconds,
      role: 'method',
    },
  },
  summary: ({ speeds, late }, { c, wish }) =>
    `At c = ${plain(c)}, FiLM’s cart goes at ${fixed(1)(speeds.film)} and DIAL’s at ${fixed(1)(speeds.dial)}. After a wish of ${plain(wish)}, FiLM slows in ${seconds(late.film)} and DIAL in ${seconds(late.dial)}.`,
  table: ({ trips: { film, dial } }) => ({
    columns: ['Second', 'Wish', 'FiLM’s speed', 'DIAL’s speed', 'FiLM’s knob', 'DIAL’s knob'],
    rows: film
      .map(({ time, wish, v, c }, i) => [time, wish, v, dial[i].v, c, dial[i].c])
      .filter((_, i) => i % 5 === 4),
  }),
  provenance: {
    paper:
      'That the nudge levels off in two control tasks when the setting is given, and that the design fails when the setting must be inferred.',
    ours: 'The cart, the rule that infers the setting, and winding up as a cause. The abstract gives no cause. The learning rate and the rule’s step are the best that we found for each adapter.',
    omitted: 'Reinforcement learning, and the paper’s simulated robots.',
  },
});
