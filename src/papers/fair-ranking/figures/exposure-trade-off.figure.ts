import { sort, sum } from 'd3-array';
import { fixed, percent, scientific, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { compact } from '../../../math/scalar';
import { exposureFair, uniform } from '../model/baselines';
import type { Market, Outcome } from '../model/ranking';
import { answer, deal, favourites, type Entry } from '../model/serving';
import { solve, type Solution } from '../model/solver';
import { PLACES, SHOPS, TOWN, town } from '../model/town';
import { scaled, shortOf, utility, welfare } from '../model/welfare';

export interface Score {
  utility: number;
  welfare: number;
}

const scoreOf = ({ impact }: Outcome): Score => ({
  utility: utility(impact),
  welfare: welfare(impact),
});

/** Closer together near 0, where welfare climbs fastest. */
const BETAS = filled(21, (i) => (i / 20) ** 2);
const LISTS_SHOWN = 12;

/** One draw from the policy for each shopper shown, grouped by their favourite shop. */
function someLists({ relevance, attention }: Market, solution: Solution, seed: number): Entry[][] {
  const rounds = deal(solution, LISTS_SHOWN, stream(seed, 'lists'));
  return sort(relevance.slice(0, LISTS_SHOWN), (row) => favourites(row).join()).map((row, u) =>
    answer(row, solution.sequence[rounds[u]], Math.min(PLACES, attention.length)),
  );
}

export default defineFigure({
  title: 'What do shoppers give up so that every shop is seen?',
  caption:
    'An app shows each of 24 shoppers a short list of shops; twelve lists are drawn. Drag towards “fair to shops”. Neglected shops get a higher price, which lifts them up the lists (blue) and brings them visitors. Welfare is the geometric mean of the shops’ visits. The gap says how far the solver could still be from the best answer.',
  params: {
    beta: view(
      number({
        label: 'Weight on fairness, β',
        default: 0,
        min: 0,
        max: 1,
        step: 0.01,
        format: fixed(2),
      }),
    ),
    appeal: number({
      label: 'Café’s appeal',
      default: 1,
      min: 0.1,
      max: 1,
      step: 0.05,
      format: percent(),
    }),
    places: number({ label: 'Length of a list', default: PLACES, min: 1, max: 8, integer: true }),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'relevance',
      label: 'Best for shoppers',
      caption: 'Everyone sees their favourites, and the small shops stand almost empty.',
      values: {},
    },
    {
      name: 'halfway',
      label: 'Halfway',
      caption: 'Nearly all of the welfare, for about half of the lost visits.',
      values: { beta: 0.5 },
    },
    {
      name: 'fair',
      label: 'Fair to shops',
      caption: 'Every shop has a queue, and beats a shuffle. The popular ones still get more.',
      values: { beta: 1 },
    },
    {
      name: 'dull-cafe',
      label: 'A dull café',
      caption: 'A tenth of the appeal brings a tenth of the visits, but just as much exposure.',
      values: { beta: 1, appeal: 0.1 },
    },
  ],
  parts: {
    street: 'The street and its queues',
    lists: 'Twelve shoppers’ lists',
    prices: 'Each shop’s price',
    shuffle: 'Who would come under a shuffle',
    product: 'The queues, multiplied',
    blend: 'The weight on fairness',
    frontier: 'The trade-off',
    exposure: 'Each shop’s exposure and visits',
    places: 'The length of a list',
  },
  passing: ['product'],
  beats: [
    {
      name: 'visits',
      headline: 'Visits take both a good place and a willing shopper.',
      picture:
        'Twelve three-place lists, mostly of the same few shops, above a street whose queues shrink from the café to the locksmith.',
      values: { beta: 0 },
      show: ['street', 'lists'],
    },
    {
      name: 'shuffle',
      headline: 'Half the shops would do better with shuffled lists.',
      picture:
        'Outlined people join the four shortest queues: those who would come if lists were random.',
      values: { beta: 0 },
      show: ['street', 'lists', 'shuffle'],
    },
    {
      name: 'product',
      headline: 'Multiply the queues, and one empty shop makes zero.',
      picture:
        'Each shop’s visits stand above its roof, with times signs between. The last is zero, and so is the welfare.',
      values: { beta: 0 },
      show: ['street', 'shuffle', 'product'],
    },
    {
      name: 'blend',
      headline: 'The largest product leaves a queue at every door.',
      picture:
        'With all the weight on fairness, every shop has a queue and none would gain from a shuffle.',
      values: { beta: 1 },
      show: ['street', 'shuffle', 'product', 'blend'],
    },
    {
      name: 'frontier',
      headline: 'The first steps towards fairness are cheap.',
      picture:
        'A curve of welfare against total visits climbs almost straight up, and then flattens. A shuffle lies far below it.',
      values: { beta: 0.5 },
      show: ['frontier'],
    },
    {
      name: 'dull',
      headline: 'Welfare never asks how good a shop is.',
      picture:
        'Two rows of bars. The dull café has as much exposure as any shop, and the fewest visits.',
      values: { beta: 1, appeal: 0.1 },
      show: ['exposure'],
    },
  ],
  worker: true,
  compute({ seed, ...options }) {
    const market = town(seed, options);
    const byMerit = exposureFair(market);
    return compact({
      frontier: BETAS.map((beta) => ({ beta, ...scoreOf(solve(market, { beta })) })),
      shuffle: scoreOf(uniform(market)),
      byMerit: { ...scoreOf(byMerit), missed: byMerit.miss > 0.01 },
    });
  },
  measure(landmarks, { beta, seed, appeal, places }) {
    const market = town(seed, { appeal, places });
    const solution = solve(market, { beta });
    const { impact, exposure, gap } = solution;
    const shuffled = uniform(market).impact;
    return {
      ...landmarks,
      ...scoreOf(solution),
      gap,
      impact,
      shuffled,
      short: shortOf(impact, shuffled),
      exposure: scaled(exposure, 1 / sum(exposure)),
      // Only ratios of prices matter. On this scale, sorting by relevance has every price at 1.
      prices: scaled(solution.prices, utility(impact)),
      lists: someLists(market, solution, seed),
    };
  },
  readouts: {
    utility: { label: 'Visits a day, U', value: ({ utility }) => utility, format: fixed(1) },
    welfare: {
      label: 'Shops’ welfare, G',
      value: ({ welfare }) => welfare,
      format: fixed(2),
      role: 'method',
    },
    short: {
      label: 'Shops below a shuffle',
      value: ({ short }) => sum(short, Number),
      format: whole,
      role: 'harm',
    },
    gap: { label: 'Solver’s gap', value: ({ gap }) => gap, format: scientific },
  },
  summary: ({ utility, welfare, short }, { beta }) =>
    `At β = ${fixed(2)(beta)}, shoppers make ${fixed(1)(utility)} visits a day and the shops’ welfare is ${fixed(2)(welfare)}. Shops that would do better under a shuffle: ${SHOPS.filter((_, i) => short[i]).join(', ') || 'none'}.`,
  table: ({ prices, exposure, impact, shuffled }) => ({
    columns: ['Shop', 'Price', 'Share of exposure', 'Visits a day', 'Visits under a shuffle'],
    rows: SHOPS.map((name, i) => [name, prices[i], exposure[i], impact[i], shuffled[i]]),
  }),
  provenance: {
    paper:
      'The objective at β = 1, Nash social welfare over random rankings, which the paper takes from earlier work. The comparison policies follow Saito and Joachims (2022).',
    ours: 'The town, the blend β, and the solver: 300 rounds of Frank-Wolfe, with its duality gap. Each list shown is one draw from the policy; the queues are expected visits, rounded.',
    omitted: 'Real data, and any doubt about relevance or about how far down a list people look.',
  },
});
