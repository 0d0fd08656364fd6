import { sum } from 'd3-array';
import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { evenPrices, maxUtility } from '../model/baselines';
import { mixtureOf } from '../model/reduction';
import { answer, deckOf, serve } from '../model/serving';
import { solve } from '../model/solver';
import { NEWCOMER, PLACES, relevanceAt, SHOPPERS, SHOPS, shopsOf, TOWN, town } from '../model/town';
import { scaled, utility } from '../model/welfare';

export default defineFigure({
  title: 'Can every shop have a queue, with no list stored for anyone?',
  caption:
    'An app suggests three of eight shops to each of 24 shoppers. A queue is a shop’s visits in a day. Fair lists can be stored shopper by shopper, or made on request from a card of prices: multiply each liking by the shop’s price, and sort. Growing the town only counts the storage, and solves nothing again. The pile of stacks is not to scale.',
  params: {
    shopper: view(
      number({ label: 'Shopper', default: 20, min: 0, max: SHOPPERS - 1, integer: true }),
    ),
    fair: view(toggle({ label: 'Be fair to shops', default: true })),
    cards: view(toggle({ label: 'Use price cards', default: true })),
    newcomer: view(toggle({ label: 'A newcomer asks', default: false })),
    shoppers: view(
      number({
        label: 'Shoppers',
        default: SHOPPERS,
        min: SHOPPERS,
        max: 1e6,
        integer: true,
        scale: 'log',
        format: whole,
      }),
    ),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'cards',
      label: 'Price cards',
      caption: 'Every shop has a queue, and no list is stored.',
      values: {},
    },
    {
      name: 'favourites',
      label: 'Favourites',
      caption: 'Everyone sees what they like most, and the locksmith has nobody.',
      values: { fair: false },
    },
    {
      name: 'stored',
      label: 'Stored lists',
      caption: 'The same queues, from a stack of lists for every shopper.',
      values: { cards: false },
    },
    {
      name: 'newcomer',
      label: 'A newcomer',
      caption: 'A card works for someone whom the solver never met.',
      values: { newcomer: true },
    },
  ],
  parts: {
    town: 'The street',
    phone: 'A shopper and her phone',
    queues: 'The queues',
    shoppers: 'The choice of shopper',
    switch: 'The switch for fairness',
    size: 'The size of the town',
    scores: 'Liking times price, under each shop',
    deck: 'The deck, beside the phone',
    working: 'The deck and its sums, as a panel',
    reported: 'What the paper found',
  },
  passing: ['scores', 'deck', 'reported'],
  beats: [
    {
      name: 'phone',
      headline: 'An app shows you the shops that you like most.',
      picture:
        'A woman’s phone says: try today, café, bookshop, grocer. She heads for the café, first in a street of eight shops.',
      values: { fair: false, cards: false },
      show: ['town', 'phone'],
    },
    {
      name: 'street',
      headline: 'When everyone sees their favourites, one shop gets nobody.',
      picture:
        'The café’s queue runs down the square. The locksmith’s shop is dark, and he waits alone under a rain cloud.',
      values: { fair: false },
      show: ['town', 'queues'],
    },
    {
      name: 'fair',
      headline: 'Fair lists put a queue at every door.',
      picture:
        'The phone now says locksmith, fishmonger, bookshop. Every shop has a queue, and the locksmith beams.',
      values: { fair: true },
      show: ['town', 'queues', 'phone', 'switch'],
    },
    {
      name: 'bill',
      headline: 'The cure stores a stack of lists for every shopper.',
      picture: 'Twenty-four stacks of lists, one for each shopper, are piled in the square.',
      values: { fair: true, shoppers: SHOPPERS },
      show: ['town', 'size'],
    },
    {
      name: 'stranger',
      headline: 'A newcomer has no stack at all.',
      picture:
        'The town has grown, and its stacks bury the street. A newcomer’s phone shows a question mark.',
      values: { fair: true, newcomer: true, shoppers: 300 },
      show: ['town', 'phone', 'size'],
    },
    {
      name: 'card',
      headline: 'One price for each shop remakes the same fair list.',
      picture:
        'Each shop carries a price, from 0.5 at the café to 2.5 at the locksmith. Liking times price puts the locksmith first.',
      values: { fair: true, cards: true, newcomer: false, shopper: 20 },
      show: ['town', 'phone', 'scores'],
    },
    {
      name: 'anyone',
      headline: 'A few cards of prices serve anyone, in any size of town.',
      picture: 'A fan of sixteen cards. The newcomer’s phone says florist, grocer, fishmonger.',
      values: { fair: true, newcomer: true, shoppers: 1e6 },
      show: ['town', 'phone', 'deck', 'size'],
    },
    {
      name: 'reported',
      headline: 'On real data, the deck took up to 2,596 times less storage.',
      picture:
        'As reported: the stored lists are a mountain of 2,596 blocks. The deck is one block, under a magnifying glass.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ seed }) {
    const market = town(seed);
    const solution = solve(market);
    const deck = deckOf(solution, seed);
    return compact(
      {
        relevance: market.relevance,
        stranger: relevanceAt(shopsOf(seed), NEWCOMER),
        // Only ratios of prices matter. On this scale, sorting by relevance has every price at 1.
        deck: deck.map((card) => scaled(card, utility(solution.impact))),
        stack: mixtureOf(market, solution).shares.length,
        plain: maxUtility(market).impact,
        stored: solution.impact,
        dealt: serve(market, deck).impact,
      },
      6,
    );
  },
  measure({ relevance, stranger, deck, stack, plain, stored, dealt }, values) {
    const { fair, cards, newcomer } = values;
    const liking = newcomer ? stranger : relevance[values.shopper];
    const prices = fair ? deck[0] : evenPrices(SHOPS.length);
    return {
      deck,
      stack,
      liking,
      prices,
      scores: liking.map((r, shop) => r * prices[shop]),
      // The first card remakes one of the stored tables, and no table has a row for a newcomer.
      list: fair && !cards && newcomer ? [] : answer(liking, prices, PLACES),
      visits: fair ? (cards ? dealt : stored) : plain,
      lists: stack * values.shoppers,
    };
  },
  readouts: {
    visits: { label: 'Visits a day', value: ({ visits }) => sum(visits), format: fixed(1) },
    cafe: { label: 'To the café', value: ({ visits }) => visits[0], format: fixed(1) },
    locksmith: {
      label: 'To the locksmith',
      value: ({ visits }) => visits.at(-1)!,
      format: fixed(1),
    },
    stack: {
      label: 'Lists in a stack',
      value: ({ stack }) => stack,
      format: whole,
      role: 'baseline',
    },
  },
  summary: ({ list, visits }) =>
    `The phone suggests ${list.map(({ shop }) => SHOPS[shop]).join(', ') || 'nothing'}. The café gets ${fixed(1)(visits[0])} visits a day, and the locksmith ${fixed(1)(visits.at(-1)!)}.`,
  table: ({ liking, prices, scores, visits }) => ({
    columns: ['Shop', 'Her liking', 'Price', 'Liking × price', 'Visits a day'],
    rows: SHOPS.map((name, i) => [name, liking[i], prices[i], scores[i], visits[i]]),
  }),
  provenance: {
    paper:
      'From the abstract: replacing lists stored for each user with a sample of vectors that hold one number per item. The fair ranking itself is earlier work, by Saito and Joachims (2022).',
    ours: 'The town, the solver, reading a vector as prices to multiply and sort by, and the count of lists: one from each of the solver’s tables, repeats included. The phone shows one draw from the policy, and queues are expected visits, rounded.',
    omitted: 'Real data, and the model that would have to estimate what each shopper likes.',
  },
});
