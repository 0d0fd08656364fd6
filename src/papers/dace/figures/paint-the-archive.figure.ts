import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, grid, number, view } from '../../../figure/params';
import { NO_GAPS, RUT, THREE_CELLS } from '../model/archives';
import { coverageRewards, covered, gains } from '../model/coverage';
import { cellName } from '../model/strategies';
import { reported } from '../reported';

const SIZES = [1, 1.5, 2, 3, 5, 10, 20, 50, 100];

/** The most that any cell pays, when each dot stands for `size` attacks. */
function bestPay(dots: number[], size: number): Record<'size' | 'raw' | 'normalised', number> {
  const counts = dots.map((count) => count * size);
  return {
    size,
    raw: Math.max(0, ...gains(counts)),
    normalised: Math.max(0, ...coverageRewards(counts)),
  };
}

export default defineFigure({
  title: 'Which attack is worth finding next?',
  caption:
    'Each cell is a kind of attack, and each dot is one that a practice attacker has already found. The bluer a cell, the more the next find there pays. Tap or drag to add dots, up to nine a cell. The reward is the paper’s; the pools are ours.',
  params: {
    archive: grid({ label: 'Attacks found', default: THREE_CELLS, paints: '0123456789' }),
    size: number({
      label: 'Attacks per dot',
      default: 1,
      min: 1,
      max: 100,
      integer: true,
      scale: 'log',
    }),
    gain: view(
      choice({
        label: 'Pay',
        default: 'normalised',
        labels: { normalised: 'Normalised (DACE)', raw: 'Raw gain' },
      }),
    ),
  },
  presets: [
    {
      name: 'three',
      label: 'Three cells',
      caption: 'New ground pays in full. The favourite pays nothing.',
      values: {},
    },
    {
      name: 'rut',
      label: 'In a rut',
      caption: 'The attacker has worked one patch hard. The pay lies at its rim and beyond.',
      values: { archive: RUT },
    },
    {
      name: 'faded',
      label: 'Raw, ×100',
      caption: 'One more attack hardly changes a large pool, so the raw gain fades everywhere.',
      values: { size: 100, gain: 'raw' },
    },
    {
      name: 'large',
      label: 'Normalised, ×100',
      caption: 'Divide by the best gain on offer, and new ground pays in full again.',
      values: { size: 100 },
    },
    {
      name: 'full',
      label: 'No gaps',
      caption: 'With no empty cell left, the top prize moves to the thinnest ones.',
      values: { archive: NO_GAPS },
    },
  ],
  parts: {
    grid: 'The pool, on the grid',
    pay: 'What one more attack would earn',
    size: 'The size of the pool',
    gain: 'Raw or normalised',
    growth: 'The best pay, as the pool grows',
  },
  beats: [
    {
      name: 'twelve',
      headline: 'A pool of twelve attacks, on the full grid.',
      picture: 'A grid of 12 risks by 10 styles. Three cells hold eight dots, three and one.',
      values: { archive: THREE_CELLS, gain: 'raw' },
      show: ['grid'],
    },
    {
      name: 'raw',
      headline: 'The raw gain points to the empty cells.',
      picture:
        'The empty cells are blue, with a gain of 0.208. The fullest cell’s gain is below zero.',
      values: { size: 1, gain: 'raw' },
      show: ['grid', 'pay'],
    },
    {
      name: 'faded',
      headline: 'In a large pool, the raw gain fades away.',
      picture: 'The blue has gone. An empty cell gains 0.006.',
      values: { archive: THREE_CELLS, size: 100, gain: 'raw' },
      show: ['grid', 'pay', 'size'],
    },
    {
      name: 'normalised',
      headline: 'Divided by the best gain, new ground pays in full.',
      picture: 'The empty cells are blue again, and pay 1.',
      values: { size: 100, gain: 'normalised' },
      show: ['grid', 'pay', 'size'],
    },
    {
      name: 'full',
      headline: 'With no cell empty, the thinnest pays most.',
      picture: 'Every cell holds dots. The three that hold only two are the bluest, and pay 1.',
      values: { archive: NO_GAPS, size: 1, gain: 'normalised' },
      show: ['grid', 'pay'],
    },
  ],
  compute({ archive, size }) {
    const dots = [...archive].map(Number);
    const counts = dots.map((count) => count * size);
    return {
      dots,
      counts,
      raw: gains(counts),
      normalised: coverageRewards(counts),
      best: bestPay(dots, size),
      growth: SIZES.map((size) => bestPay(dots, size)),
    };
  },
  measure: (pool, { gain }) => ({ ...pool, pay: pool[gain] }),
  readouts: {
    covered: { label: 'Cells covered', value: ({ counts }) => covered(counts), format: whole },
    'best-gain': {
      label: 'Best raw gain',
      value: ({ raw }) => Math.max(...raw),
      format: fixed(3),
      role: 'baseline',
    },
    'best-reward': {
      label: 'Best normalised reward',
      value: ({ normalised }) => Math.max(...normalised),
      format: fixed(2),
      role: 'method',
    },
  },
  summary: ({ counts, pay }) =>
    `The pool covers ${covered(counts)} of 120 cells. The next find pays between ${fixed(3)(Math.min(...pay))} and ${fixed(3)(Math.max(...pay))}.`,
  table: ({ counts, raw, normalised }) => ({
    columns: ['Cell', 'Attacks in the pool', 'Raw gain', 'Normalised reward'],
    rows: counts.map((count, cell) => [cellName(cell), count, raw[cell], normalised[cell]]),
  }),
  provenance: {
    paper: `The grid of ${reported.risks.value} risk categories by ${reported.styles.value} styles, and the normalised coverage gain, as in the authors’ code.`,
    ours: 'The example pools, and the numbered labels for rows and columns.',
    omitted: 'The attacks themselves, and the attacker’s rewards for success and for format.',
  },
});
