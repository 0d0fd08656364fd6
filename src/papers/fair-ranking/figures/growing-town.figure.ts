import { amount, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { distinctLists, mixtureOf, reduce } from '../model/reduction';
import { deckOf, serve } from '../model/serving';
import { solve } from '../model/solver';
import { PLACES, SHOPS, TOWN, town } from '../model/town';
import { scaled, welfare } from '../model/welfare';

export default defineFigure({
  title: 'How large must a town be before the deck is smaller?',
  caption:
    'The town is solved afresh at every size. Each square is one stored number. On the left are the reduced tables, with no shopper’s list stored twice. On the right is a deck of 16 cards, with the share of the best welfare that it keeps. Drag the number of shoppers.',
  params: {
    shoppers: number({
      label: 'Shoppers',
      default: 120,
      min: 1,
      max: 2000,
      integer: true,
      scale: 'log',
      format: whole,
    }),
    places: number({ label: 'Length of a list', default: 1, min: 1, max: PLACES, integer: true }),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'level',
      label: 'A village',
      caption: 'At about this size, the tables catch up with the deck.',
      values: {},
    },
    {
      name: 'alone',
      label: 'One shopper',
      caption: 'All eight tables are needed, and they are far smaller than the deck.',
      values: { shoppers: 1 },
    },
    {
      name: 'large',
      label: 'A town',
      caption: 'The tables grow with the shoppers, and the deck does not.',
      values: { shoppers: 2000 },
    },
  ],
  parts: {
    alone: 'One shopper and the eight shops',
    heaps: 'The two heaps of numbers',
    size: 'The size of the town',
    score: 'The welfare that the deck keeps',
    places: 'The length of a list',
  },
  passing: ['alone'],
  beats: [
    {
      name: 'alone',
      headline: 'One shopper with one place needs all eight tables.',
      picture:
        'Arrows run from one shopper to eight shops, each shown about an eighth of the time.',
      values: { shoppers: 1 },
      show: ['alone'],
    },
    {
      name: 'heaps',
      headline: 'In a tiny town, the deck is the larger.',
      picture: 'Eight squares for the tables, beside 128 for the deck.',
      values: { shoppers: 1 },
      show: ['heaps'],
    },
    {
      name: 'level',
      headline: 'At about 120 shoppers, the tables catch up.',
      picture: 'A crowd stands over two heaps of nearly equal size.',
      values: { shoppers: 120 },
      show: ['heaps', 'size', 'score'],
    },
    {
      name: 'large',
      headline: 'The tables keep growing, and the deck does not.',
      picture: 'The tables’ heap is about sixteen times the deck’s.',
      values: { shoppers: 2000 },
      show: ['heaps', 'size', 'score'],
    },
  ],
  worker: true,
  compute({ seed, shoppers, places }, progress) {
    const market = town(seed, { shoppers, places });
    const solution = solve(market, {}, progress);
    const mixture = mixtureOf(market, solution);
    const shares = reduce(mixture).at(-1)!;
    const tables = mixture.profiles.filter((_, j) => shares[j] > 0);
    const deck = deckOf(solution, seed);
    return compact(
      {
        shoppers,
        tables: tables.length,
        exposure: scaled(solution.exposure, 1 / shoppers),
        tableSize: distinctLists(tables) * places,
        deckSize: deck.length * SHOPS.length,
        kept: welfare(serve(market, deck).impact) / welfare(solution.impact),
      },
      6,
    );
  },
  readouts: {
    tables: { label: 'Tables needed', value: ({ tables }) => tables, format: whole },
    'table-size': {
      label: 'Numbers in the tables',
      value: ({ tableSize }) => tableSize,
      format: whole,
      role: 'baseline',
    },
    saving: {
      label: 'Tables ÷ deck',
      value: ({ tableSize, deckSize }) => tableSize / deckSize,
      format: (ratio) => `${amount(ratio)}×`,
    },
    kept: { label: 'Welfare kept', value: ({ kept }) => kept, format: percent(1), role: 'method' },
  },
  summary: ({ tableSize, deckSize, kept }) =>
    `The tables take ${whole(tableSize)} numbers. The deck takes ${deckSize}, and keeps ${percent(1)(kept)} of the best welfare.`,
  table: ({ tableSize, deckSize, kept }) => ({
    columns: ['Stored as', 'Numbers', 'Share of the best welfare'],
    rows: [
      ['Tables', tableSize, 1],
      ['Deck', deckSize, kept],
    ],
  }),
  provenance: {
    paper:
      'From the abstract: the bound of one component per item is tight, and what is deployed does not depend on the training users.',
    ours: 'The town, the example that needs every table, and the count: each shopper’s different lists, against eight prices a card.',
    omitted:
      'The shares of those lists, which would add to the tables, and the relevance scores, which the deck needs for each request. Our ratio is not an estimate of the paper’s.',
  },
});
