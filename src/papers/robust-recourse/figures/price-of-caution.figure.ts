import { percent } from '../../../charts/format';
import { defineFigure, type Readout } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { pounds } from '../marks/labels';
import { CONSULTED, dealAt, deals, type Adviser, type Deal } from '../model/rivals';
import { bankSeed, SIMULATED_BANK } from './settings';

const NAMES: Record<Adviser, string> = {
  'chi-squared': 'DiRARTE',
  overshoot: 'Overshoot',
  spares: 'Spare forests',
  jiggle: 'Jiggle',
};
const ADVISERS = Object.keys(NAMES) as Adviser[];

const survivalOf = (adviser: Adviser): Readout<{ rows: Deal[] }> => ({
  label: NAMES[adviser],
  value: ({ rows }) => rows[ADVISERS.indexOf(adviser)].survival,
  format: percent(),
  role: adviser === 'chi-squared' ? 'method' : 'baseline',
});

export default defineFigure({
  title: 'For the same money, whose advice lasts?',
  caption:
    'Four advisers write to the same 40 refused applicants, each tuned to the average cost that you set. Filled people are still approved after retraining. DiRARTE uses its chi-squared test. Overshoot adds a fixed sum to the cheapest advice, spare forests consults 30 more forests, and jiggle tries 100 neighbouring spots. Each drawn tree stands for 50 that are consulted about one candidate.',
  params: {
    cost: view(
      number({ label: 'Average cost', default: 40, min: 30, max: 60, step: 1, format: pounds }),
    ),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'middling',
      label: '£40k',
      caption: 'For the same money, the three tests keep much the same share.',
      values: {},
    },
    {
      name: 'dear',
      label: '£55k',
      caption: 'Once all 30 spare forests approve, that adviser can ask no more.',
      values: { cost: 55 },
    },
  ],
  parts: {
    crowd: 'The applicants, under DiRARTE and overshooting',
    spare: 'The adviser with spare forests',
    jiggler: 'The adviser who jiggles',
    trees: 'The trees that each consults',
  },
  beats: [
    {
      name: 'crowd',
      headline: 'Compare advisers at the same average cost.',
      picture:
        'Two crowds of forty, advised by DiRARTE and by overshooting. Those still approved are filled in.',
      show: ['crowd'],
    },
    {
      name: 'spares',
      headline: 'One rival trains 30 spare forests and asks them.',
      picture: 'A third crowd, with about as many approved.',
      show: ['crowd', 'spare'],
    },
    {
      name: 'jiggle',
      headline: 'Another asks about 100 neighbouring spots.',
      picture: 'A fourth crowd, with about as many approved.',
      show: ['crowd', 'spare', 'jiggler'],
    },
    {
      name: 'trees',
      headline: 'DiRARTE keeps up while consulting far fewer trees.',
      picture: 'Beside the crowds stand one tree, one tree, 31 trees and 100 trees.',
      show: ['crowd', 'spare', 'jiggler', 'trees'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => compact(deals(seed, progress)),
  measure: (curves, { cost }) => ({
    curves,
    rows: ADVISERS.map((adviser) => ({
      adviser,
      name: NAMES[adviser],
      consulted: CONSULTED[adviser],
      ...dealAt(curves[adviser], cost),
    })),
  }),
  readouts: {
    'chi-squared': survivalOf('chi-squared'),
    overshoot: survivalOf('overshoot'),
    spares: survivalOf('spares'),
    jiggle: survivalOf('jiggle'),
  },
  summary: ({ rows }) =>
    `Still approved: ${rows.map(({ name, survival, cost }) => `${name} ${percent()(survival)} at ${pounds(cost)}`).join(', ')}.`,
  table: ({ curves }) => ({
    columns: ['Adviser', 'Average cost, £k', 'Share still approved'],
    rows: ADVISERS.flatMap((adviser) =>
      curves[adviser].map(({ cost, survival }) => [NAMES[adviser], cost, survival]),
    ),
  }),
  provenance: {
    paper:
      'The chi-squared test and the search, and BetaRobust and RobX as the methods to compare with.',
    ours: `All three rivals. Spare forests grow from resamplings of today’s records, and some number of them must approve. Jiggling scores 100 neighbours with a spread of £12k, and their mean less their standard deviation must reach a bar. Spreads of £3k, £6k and £20k do no better, to within a point on average. Shares are interpolated between settings, and a person given no advice counts as refused. ${SIMULATED_BANK}`,
    omitted: 'BetaRobust’s statistical guarantee, and RobX’s own search.',
  },
});
