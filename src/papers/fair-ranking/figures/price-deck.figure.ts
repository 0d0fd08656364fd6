import { amount, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { answer, deal, serve } from '../model/serving';
import { solve } from '../model/solver';
import { PLACES, SHOPS, TOWN, town } from '../model/town';
import { scaled, utility, welfare } from '../model/welfare';

const SHOPPERS = 240;
const LISTS_SHOWN = 12;

export default defineFigure({
  title: 'Can a few cards of prices replace the tables?',
  caption:
    'Each round of the solver leaves a card of eight prices, and a line follows each price around its final value, cut off at an eighth either way. We deal a few cards and throw everything else away. Each of 240 shoppers then gets a list sorted by one card, picked at random. Pull the deck out to deal more, or change how many different tastes there are. A shop turns grey if it loses over a fifth of its visits.',
  params: {
    cards: view(
      number({ label: 'Cards dealt', default: 16, min: 1, max: 64, integer: true, scale: 'log' }),
    ),
    tastes: choice({
      label: 'Different tastes',
      default: '2',
      labels: { 1: '1', 2: '2', 5: '5', 240: 'all 240' } as Record<'1' | '2' | '5' | '240', string>,
    }),
    deal: view(number({ label: 'Deal', default: 1, min: 1, max: 1000, integer: true })),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'deck',
      label: 'Sixteen cards',
      caption: 'Sixteen cards keep most of the welfare.',
      values: {},
    },
    {
      name: 'one-card',
      label: 'One card',
      caption: 'Two tastes and one card make two lists. Six places cannot hold eight shops.',
      values: { cards: 1 },
    },
    {
      name: 'many-cards',
      label: 'Sixty-four',
      caption: 'More cards bring the queues closer to their fair lengths.',
      values: { cards: 64 },
    },
    {
      name: 'varied',
      label: 'Everyone differs',
      caption: 'When every shopper is different, a single card is enough.',
      values: { cards: 1, tastes: '240' },
    },
  ],
  parts: {
    fold: 'A table and the card that made it',
    strip: 'Every round’s card',
    street: 'The deck and its queues',
    tastes: 'The choice of tastes',
    storage: 'What each takes to store',
  },
  passing: ['fold'],
  beats: [
    {
      name: 'fold',
      headline: 'One card of prices can remake a whole table.',
      picture: 'A table of shoppers’ lists, and an arrow to the card of eight prices that made it.',
      values: { cards: 4 },
      show: ['fold'],
    },
    {
      name: 'strip',
      headline: 'Deal a few of the solver’s cards, and discard the rest.',
      picture:
        'Eight prices swing and then settle over 300 rounds. Threads lead from four rounds to a small deck.',
      values: { cards: 4 },
      show: ['strip'],
    },
    {
      name: 'one',
      headline: 'One card cannot break a tie two ways.',
      picture: 'With one card, some shops have long queues and others nobody.',
      values: { cards: 1, tastes: '2' },
      show: ['street'],
    },
    {
      name: 'sixteen',
      headline: 'With sixteen cards, tied shops take turns.',
      picture: 'The deck fans out, and every shop has a queue again.',
      values: { cards: 16, tastes: '2' },
      show: ['street'],
    },
    {
      name: 'varied',
      headline: 'When every shopper differs, one card is enough.',
      picture: 'A single card, and a fair queue at every door.',
      values: { cards: 1, tastes: '240' },
      show: ['street', 'tastes'],
    },
  ],
  compute({ tastes, seed }) {
    // Copies of a shopper multiply every impact alike, so one of each taste is enough to solve.
    const market = town(seed, { shoppers: Number(tastes) });
    return { market, solution: solve(market) };
  },
  measure({ market, solution }, values) {
    const dealt = deal(solution, values.cards, stream(values.seed, `deal ${values.deal}`)).sort(
      (a, b) => a - b,
    );
    const { impact } = serve(
      market,
      dealt.map((t) => solution.sequence[t]),
    );
    const perHundred = 100 / market.relevance.length;
    const last = solution.sequence.at(-1)!;
    return {
      solution,
      dealt,
      card: scaled(last, utility(solution.impact)),
      lists: filled(LISTS_SHOWN, (u) =>
        answer(market.relevance[u % market.relevance.length], last, PLACES),
      ),
      visits: scaled(impact, perHundred),
      optimal: scaled(solution.impact, perHundred),
      kept: welfare(impact) / welfare(solution.impact),
      tableSize: SHOPS.length * SHOPPERS * PLACES,
      deckSize: dealt.length * SHOPS.length,
    };
  },
  readouts: {
    kept: { label: 'Welfare kept', value: ({ kept }) => kept, format: percent(1), role: 'method' },
    'table-size': {
      label: 'Numbers in the tables',
      value: ({ tableSize }) => tableSize,
      format: whole,
      role: 'baseline',
    },
    'deck-size': {
      label: 'Numbers in the deck',
      value: ({ deckSize }) => deckSize,
      format: whole,
      role: 'method',
    },
    saving: {
      label: 'Tables ÷ deck',
      value: ({ tableSize, deckSize }) => tableSize / deckSize,
      format: (ratio) => `${whole(ratio)}×`,
    },
  },
  summary: ({ dealt, kept, tableSize, deckSize }) =>
    `A deck of ${dealt.length} keeps ${percent(1)(kept)} of the best welfare, and is ${amount(tableSize / deckSize)} times smaller than the tables written out in full.`,
  table: ({ visits, optimal }) => ({
    columns: ['Shop', 'Visits per 100 shoppers, from the deck', 'From the full policy'],
    rows: SHOPS.map((name, i) => [name, visits[i], optimal[i]]),
  }),
  provenance: {
    paper:
      'From the abstract: replacing stored rankings with a sequence of dual vectors, one number per item, and subsampling that sequence at random by weight.',
    ours: 'The solver that makes the sequence, the shared tastes, and the count of storage: eight tables of 240 three-place lists, against eight prices a card.',
    omitted:
      'The relevance scores, which the deck needs for each request, and any compression of the tables. With two tastes and no list repeated, they take only 48 numbers, plus a taste for each shopper: tables are large only when shoppers differ. Our ratio is not an estimate of the paper’s.',
  },
});
