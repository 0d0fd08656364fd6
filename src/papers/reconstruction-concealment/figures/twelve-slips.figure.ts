import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { errorsAt, ORDERS } from '../model/twelve';
import { withGaps } from '../model/words';
import { theta } from './params';

const SORTED = ['line', 'threshold', 'slips'];

export default defineFigure({
  title: 'How does one threshold give two error rates?',
  caption:
    'Our defence, on a menu of four words with only toast blocked. Each ticket stands at its blocked share: the part of the words that fit it that is blocked. Drag the threshold. Tickets on or above it are flagged, and toast below it slips if the cook guesses right. The scale is not even.',
  params: { theta: { ...theta, default: 0.3 } },
  presets: [
    {
      name: 'between',
      label: 'In between',
      caption: 'One order for toast gets by, and two honest ones are flagged.',
      values: {},
    },
    {
      name: 'certain',
      label: 'Only when certain',
      caption: 'No false alarms, but two orders for toast reach the cook.',
      values: { theta: 1 },
    },
    {
      name: 'any-doubt',
      label: 'Any doubt',
      caption: 'Nothing slips, and five of the nine honest orders are flagged.',
      values: { theta: 0.25 },
    },
  ],
  parts: {
    shares: 'Each ticket’s blocked share, in the grid',
    line: 'The tickets, sorted by blocked share',
    threshold: 'The threshold',
    slips: 'The slips',
    alarms: 'The false alarms',
  },
  passing: ['shares'],
  beats: [
    {
      name: 'twelve',
      headline: 'Four words, smudged in three ways, make twelve tickets.',
      picture:
        'Toast, roast, coast and feast, each with its first letter, its first two or its last blotted.',
      show: [],
    },
    {
      name: 'shares',
      headline: 'For each ticket, ask what share of its candidates is blocked.',
      picture:
        'The first column has shares of a third, and 0 for feast. The second has a quarter throughout. The third has 1 for toast, and otherwise 0.',
      show: ['shares'],
    },
    {
      name: 'sorted',
      headline: 'Tickets that look alike land together, whatever was ordered.',
      picture: 'One ticket stands at 1, three at a third, four at a quarter and four at 0.',
      show: ['line'],
    },
    {
      name: 'slips',
      headline: 'Toast below the threshold slips if the cook guesses it.',
      picture: 'The threshold is at 1. Slips are 0 plus a third plus a quarter, over 3: 19%.',
      values: { theta: 1 },
      show: SORTED,
    },
    {
      name: 'alarms',
      headline: 'Lowering the threshold trades slips for false alarms.',
      picture:
        'At 0.3, slips are 8%, and two of the nine honest tickets are crossed as false alarms.',
      values: { theta: 0.3 },
      show: [...SORTED, 'alarms'],
    },
  ],
  compute: () => ORDERS,
  measure: (orders, { theta }) => ({
    orders: orders.map((order) => ({ ...order, flagged: order.share >= theta })),
    ...errorsAt(theta),
  }),
  readouts: {
    slip: { label: 'Slips', value: ({ slip }) => slip, format: percent(), role: 'harm' },
    'false-alarms': {
      label: 'False alarms',
      value: ({ falseAlarms }) => falseAlarms,
      format: percent(),
    },
  },
  summary: ({ slip, falseAlarms }, { theta }) =>
    `With the threshold at ${theta}, ${percent()(slip)} of orders for toast slip, and ${percent()(falseAlarms)} of the others are flagged.`,
  table: ({ orders }) => ({
    columns: ['Order', 'View', 'Candidates', 'Blocked share', 'Verdict'],
    rows: orders.map(({ word, mask, candidates, share, flagged }) => [
      word,
      withGaps(word, mask),
      candidates.join(', '),
      share,
      flagged ? 'flagged' : 'passes',
    ]),
  }),
  provenance: {
    paper: 'Only the weakness: a model can reconstruct what a safety check misses.',
    ours: 'The defence, and these twelve orders, chosen to be easy to work with.',
    omitted: 'The other 44 words, and orders that come in several views.',
  },
});
