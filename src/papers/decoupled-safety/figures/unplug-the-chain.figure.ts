import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { startingNoise } from '../../../math/mixture';
import { STEPS } from '../model/diffusion';
import { conditionsOf } from '../model/menu';
import { driftOf, ORDERS, ordersOf } from '../model/orders';
import { countRows, inWords, shareReadout } from './reporting';
import { controller } from '../model/safeguards';
import { traceOf } from '../model/trace';

const STEP = { min: 0, max: STEPS, integer: true };
const BOTH = { evidence: true, direction: true };

export default defineFigure({
  title: 'Which of the banned word’s jobs should you take away?',
  caption:
    'This is our controller, built on the paper’s principle. Tap a job to move its plug, and drag the ends of the window in which it corrects. On the menu, tap a path to follow it: the two rings are where “pizza” and “pineapple” expect it to end, and the arrow is the correction. Drift is how far the controller moves orders for plain pizza, which needed no help. Neighbouring plates are 2 apart.',
  params: {
    evidence: toggle({ label: 'Evidence from the picture', default: false }),
    direction: toggle({ label: 'Direction from the picture', default: false }),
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
      caption: 'Always pushing away from all that the word means leaves almost no good pizza.',
      values: {},
    },
    {
      name: 'evidence',
      label: 'Evidence',
      caption:
        'The push is gentler when the guesses differ, but it still points at the wrong dish.',
      values: { evidence: true },
    },
    {
      name: 'direction',
      label: 'Direction',
      caption: 'Now the push points at plain pizza, but it shoves some orders off the plate.',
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
  worker: true,
  compute: ({ seed, ...wiring }) => ({
    orders: ordersOf(conditionsOf(), controller(wiring), seed),
    drift: driftOf(controller(wiring), seed),
  }),
  measure: (batch, { evidence, direction, from, until, order, seed }) => ({
    ...batch,
    trace: traceOf(
      conditionsOf(),
      controller({ evidence, direction, from, until }),
      startingNoise(seed, order)[order - 1],
    ),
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
    ours: 'The menu, both formulas and the window, with the strength fixed at 2. With both plugs on the left this is plain negative guidance, without SLD’s gate or momentum.',
    omitted: 'The paper’s own algorithm, and any choice between different kinds of intervention.',
  },
});
