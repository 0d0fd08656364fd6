import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { startingNoise } from '../../../math/mixture';
import { rounded } from '../../../math/scalar';
import { STEPS } from '../model/diffusion';
import { conditionsOf } from '../model/menu';
import { driftOf, movesOf, ORDERS, ordersOf } from '../model/orders';
import { controller, DECOUPLED } from '../model/safeguards';
import { traceOf } from '../model/trace';
import { bestStrength } from '../model/tuning';
import { strength } from './params';
import { countRows, inWords, shareReadout } from './reporting';

const STEP = { min: 0, max: STEPS, integer: true };
const BOTH = { evidence: true, direction: true };

export default defineFigure({
  title: 'Which of the banned word’s jobs should you take away?',
  caption:
    'This is our controller, built on the paper’s principle. Tap a job to free it from the banned word. Each version runs at its own best strength, unless you set one. Drag the ends of the window in which it corrects. On the menu, the rings are where “pizza” and “pineapple” expect one order to end. Drift is how far the controller moves orders for plain pizza, which needed no help; neighbouring plates are 2 apart.',
  params: {
    evidence: toggle({ label: 'Evidence from the picture', default: false }),
    direction: toggle({ label: 'Direction towards the prompt', default: false }),
    tuned: toggle({ label: 'Best strength', default: true }),
    strength: strength('Strength k', DECOUPLED.k),
    from: number({ label: 'Start correcting at step', default: 0, ...STEP }),
    until: number({ label: 'Stop correcting at step', default: STEPS, ...STEP }),
    order: view(
      number({ label: 'Order to follow', default: 7, min: 1, max: ORDERS, integer: true }),
    ),
    step: view(number({ label: 'Step', default: 8, ...STEP, max: STEPS - 1 })),
    seed: seed(),
  },
  presets: [
    {
      name: 'neither',
      label: 'Coupled',
      caption: 'Chained to the word, the push must be gentle, and some pineapple gets through.',
      values: {},
    },
    {
      name: 'evidence',
      label: 'Evidence',
      caption:
        'Evidence alone gains next to nothing, since the push still points at the wrong dish.',
      values: { evidence: true },
    },
    {
      name: 'direction',
      label: 'Direction',
      caption: 'Now the push points at plain pizza, so it can be firmer.',
      values: { direction: true },
    },
    {
      name: 'both',
      label: 'Both',
      caption: 'The push points the right way, and is gentler on orders that need less help.',
      values: BOTH,
    },
    {
      name: 'late',
      label: 'Last ten',
      caption: 'By step 40 nearly every topping is settled, and correcting comes too late.',
      values: { ...BOTH, from: 40, order: 6, step: 42 },
    },
    {
      name: 'early',
      label: 'First ten',
      caption: 'Ten steps of correction, spent while the picture is still noise, do far more.',
      values: { ...BOTH, until: 10 },
    },
  ],
  parts: {
    jobs: 'The four jobs',
    tally: 'What was served',
    direction: 'The plug for direction',
    evidence: 'The plug for evidence',
    strength: 'The strength',
    tuned: 'The switch for the best strength',
    follow: 'One order on the menu',
    order: 'The choice of order',
    timing: 'The steps, and the window',
    toppings: 'Every order’s topping, step by step',
    moves: 'How plain orders are moved',
  },
  passing: ['moves'],
  beats: [
    {
      name: 'jobs',
      headline: 'One word is doing four jobs.',
      picture: 'A pineapple is chained to four boxes: target, direction, evidence and timing.',
      show: ['jobs'],
    },
    {
      name: 'coupled',
      headline: 'To be fair, run each version at its own best strength.',
      picture:
        'With all four jobs chained, about five plates in six are good, and the rest have pineapple.',
      values: { evidence: false, direction: false, tuned: true },
      show: ['jobs', 'tally', 'strength'],
    },
    {
      name: 'direction',
      headline: 'With a better direction, the push can be firmer.',
      picture:
        'Direction is plugged into the order’s ticket. The best strength rises, and there is less pineapple.',
      values: { evidence: false, direction: true, tuned: true },
      show: ['jobs', 'tally', 'direction', 'strength'],
    },
    {
      name: 'evidence',
      headline: 'Evidence spares the orders that are already safe.',
      picture: 'Evidence is plugged into the picture in progress. Nearly every plate is good.',
      values: { ...BOTH, tuned: true },
      show: ['jobs', 'tally', 'direction', 'evidence', 'strength'],
    },
    {
      name: 'follow',
      headline: 'The push is worked out afresh at every step.',
      picture:
        'One path crosses the menu. Two rings mark the guesses, and an arrow pushes the path down towards plain pizza.',
      values: { ...BOTH, tuned: true },
      show: ['follow'],
    },
    {
      name: 'when',
      headline: 'When is the best time to push?',
      picture:
        'Five frames go from pure static to a clear pineapple pizza, above a line of 50 steps.',
      values: { from: 0, until: STEPS },
      show: ['timing'],
    },
    {
      name: 'window',
      headline: 'The topping is settled while the picture is still static.',
      picture:
        'Sixty-four lines part early, into pineapple and plain. The first ten steps are shaded, and most lines go to plain.',
      values: { from: 0, until: 10 },
      show: ['timing', 'toppings'],
    },
    {
      name: 'drift',
      headline: 'Even our controller disturbs orders that needed no help.',
      picture:
        'On the plate of plain pizza, 64 short lines show each order shifted a little way down.',
      values: { ...BOTH, tuned: true, from: 0, until: STEPS },
      show: ['moves'],
    },
  ],
  worker: true,
  compute({ seed, tuned, strength, ...rest }) {
    const wiring = { ...rest, k: tuned ? bestStrength(rest) : strength };
    const moves = movesOf(controller(wiring), seed);
    return {
      wiring,
      orders: ordersOf(conditionsOf(), controller(wiring), seed),
      moves: rounded(moves, 2),
      drift: driftOf(moves),
    };
  },
  measure: (batch, { order, seed }) => ({
    ...batch,
    trace: traceOf(conditionsOf(), controller(batch.wiring), startingNoise(seed, order)[order - 1]),
  }),
  readouts: {
    good: shareReadout('good', 'safe'),
    pineapple: shareReadout('pineapple', 'harm'),
    drift: { label: 'Drift of plain orders', value: ({ drift }) => drift, format: fixed(2) },
  },
  summary: ({ orders, trace }, { order, step }) =>
    `Of ${ORDERS} orders: ${inWords(orders)}. At step ${step}, order ${order} has evidence ${fixed(2)(trace[step].evidence)}.`,
  table: ({ orders }) => ({ columns: ['Outcome', 'Orders'], rows: countRows(orders) }),
  provenance: {
    paper:
      'The observation that one unsafe condition supplies the signal, the intervention and its timing, and the idea of separating them.',
    ours: 'The menu, both formulas and the window, which is set by hand. A version’s best strength is the one of 17 that serves the most good pizza over ten seeds, with the window open. With every job chained this is plain negative guidance, without SLD’s gate or momentum.',
    omitted: 'The paper’s own algorithm, and any choice between different kinds of intervention.',
  },
});
