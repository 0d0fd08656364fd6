import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, point, seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { evenPrices } from '../model/baselines';
import { regionsOf } from '../model/regions';
import { answer } from '../model/serving';
import { meetStrangers, STRANGERS, type Policy } from '../model/strangers';
import { crowdOf, NEWCOMER, PLACES, relevanceAt, SHOPS, shopsOf, TOWN } from '../model/town';
import { scaled, welfare } from '../model/welfare';

export default defineFigure({
  title: 'Do the prices work for strangers?',
  caption:
    'A map of tastes: shoppers like the shops near them. Each region shows which shop tops the list there, under one card of a 16-card deck, and deeper blue means a higher price; a shop with no region is orange. The dots are some of 1,000 strangers whom the solver never met. Drag the newcomer to see their list, or drag the crowd away from where the prices were learned.',
  params: {
    newcomer: view(
      point({
        label: 'The newcomer’s taste',
        default: NEWCOMER,
        min: [0, 0.1],
        max: [1.2, 0.9],
        step: 0.01,
      }),
    ),
    priced: view(toggle({ label: 'Use the prices', default: true })),
    shift: number({
      label: 'How far the crowd has moved',
      default: 0,
      min: 0,
      max: 0.4,
      step: 0.01,
      format: fixed(2),
    }),
    known: number({
      label: 'Known shoppers',
      default: 200,
      min: 6,
      max: 200,
      integer: true,
      scale: 'log',
    }),
    refit: toggle({ label: 'Solve again', default: false }),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'strangers',
      label: 'Strangers',
      caption: 'Prices learned from 200 shoppers serve 1,000 others almost perfectly.',
      values: {},
    },
    {
      name: 'no-prices',
      label: 'No prices',
      caption: 'Sorted by relevance alone, the map belongs to the big shops.',
      values: { priced: false },
    },
    {
      name: 'moved',
      label: 'Tastes move',
      caption: 'The borders stay put, and the crowd walks away from the shops on the left.',
      values: { shift: 0.4 },
    },
    {
      name: 'refit',
      label: 'Solve again',
      caption: 'Fresh prices move the borders to where the crowd now is.',
      values: { shift: 0.4, refit: true },
    },
  ],
  parts: {
    map: 'The map of tastes',
    prices: 'The switch for the prices',
    crowd: 'The strangers and their welfare',
    move: 'The handle that moves the crowd',
    refit: 'The switch that solves again',
    scores: 'Queues and rival rules',
  },
  beats: [
    {
      name: 'map',
      headline: 'Without prices, the big shops own the map.',
      picture:
        'Eight shops on a map, divided by which comes first. The smallest have no region. A newcomer stands at the top left, under her list.',
      values: { priced: false },
      show: ['map'],
    },
    {
      name: 'priced',
      headline: 'A card moves the borders, for anyone who turns up.',
      picture:
        'With prices, every shop has a region, and the newcomer’s list starts with the florist.',
      values: { priced: true },
      show: ['map', 'prices'],
    },
    {
      name: 'crowd',
      headline: 'Prices learned from 200 shoppers serve 1,000 strangers.',
      picture:
        'A cloud of strangers covers the middle of the map, and welfare is nearly the best possible.',
      values: { priced: true, shift: 0 },
      show: ['map', 'prices', 'crowd'],
    },
    {
      name: 'moved',
      headline: 'When tastes move, prices go stale.',
      picture:
        'The crowd has moved to the right, away from half the shops, and welfare has fallen.',
      values: { priced: true, shift: 0.4, refit: false },
      show: ['map', 'prices', 'crowd', 'move'],
    },
    {
      name: 'refit',
      headline: 'Solving again brings the borders to the crowd.',
      picture:
        'The regions of the deserted shops now reach into the crowd, and welfare has recovered.',
      values: { priced: true, shift: 0.4, refit: true },
      show: ['map', 'prices', 'crowd', 'move', 'refit'],
    },
  ],
  worker: true,
  compute(visit) {
    const { deck, impacts } = meetStrangers(visit);
    return compact({ card: deck[0], impacts, shops: shopsOf(visit.seed), seed: visit.seed }, 6);
  },
  measure({ card, impacts, shops, seed }, { newcomer, priced }) {
    const prices = priced ? card : evenPrices(SHOPS.length);
    const visits = (policy: Policy): number[] => scaled(impacts[policy], 100 / STRANGERS);
    const score = (policy: Policy): number => welfare(impacts[policy]) / welfare(impacts.best);
    return {
      shops,
      prices,
      regions: regionsOf({ shops, prices }),
      /** Some of the strangers, before they move. */
      crowd: crowdOf(seed, 'strangers', 250),
      list: answer(relevanceAt(shops, newcomer), prices, PLACES),
      visits: visits(priced ? 'deck' : 'relevance'),
      shuffled: visits('shuffle'),
      best: visits('best'),
      scores: {
        deck: score('deck'),
        merit: score('merit'),
        shuffle: score('shuffle'),
        relevance: score('relevance'),
      },
    };
  },
  readouts: {
    deck: {
      label: 'Welfare with the deck',
      value: ({ scores }) => scores.deck,
      format: percent(1),
      role: 'method',
    },
    merit: {
      label: 'With price = 1 ÷ merit',
      value: ({ scores }) => scores.merit,
      format: percent(1),
    },
    relevance: {
      label: 'With no prices',
      value: ({ scores }) => scores.relevance,
      format: percent(1),
      role: 'baseline',
    },
  },
  summary: ({ scores, list }) =>
    `Among strangers, the deck reaches ${percent(1)(scores.deck)} of the best welfare, against ${percent(1)(scores.relevance)} with no prices. The newcomer’s list is ${list.map(({ shop }) => SHOPS[shop]).join(', ')}.`,
  table: ({ prices, visits, best, shuffled }) => ({
    columns: [
      'Shop',
      'Price on the map',
      'Visits per 100 strangers',
      'At their own optimum',
      'Under a shuffle',
    ],
    rows: SHOPS.map((name, i) => [name, prices[i], visits[i], best[i], shuffled[i]]),
  }),
  provenance: {
    paper:
      'From the abstract: what is deployed does not depend on the training users, and can serve users it has not seen.',
    ours: 'The map, the moving crowd and the rule of one over merit. Scores are shares of the welfare that the solver reaches when given the strangers themselves.',
    omitted: 'New shops, and the model that would have to estimate a stranger’s relevances.',
  },
});
