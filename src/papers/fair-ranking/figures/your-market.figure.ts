import { mean, sort, sum } from 'd3-array';
import { amount, fixed, scientific } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { stage } from '../../../math/progress';
import { table } from '../../../table/param';
import { exposureFair, maxUtility, merits, uniform } from '../model/baselines';
import { solveExactly } from '../model/exact';
import { EXAMPLES, isMarket, MAX_ITEMS } from '../table/market-table';
import { discounted } from '../model/ranking';
import { scaled, shortOf, utility } from '../model/welfare';

const POLICIES = ['By relevance', 'Exposure by merit', 'Nash welfare', 'Shuffle'];

export default defineFigure({
  title: 'Who would gain from fair ranking in your market?',
  caption:
    'Each bar is an item, from the most relevant overall to the least, under four ways of ranking. Drag along the items to read one. Orange items would do better under a shuffle. Place k in a list counts 1 ÷ log₂(k + 1). The price deck has a row for each card: pick one by its share, and sort by price × relevance, breaking ties by column order.',
  params: {
    table: table({ examples: ['town', 'tie'], valid: isMarket }),
    places: number({
      label: 'Places that count',
      default: MAX_ITEMS,
      min: 1,
      max: MAX_ITEMS,
      integer: true,
    }),
    item: view(
      number({ label: 'Item, by merit', default: 8, min: 1, max: MAX_ITEMS, integer: true }),
    ),
  },
  presets: [
    {
      name: 'example',
      label: 'Our town',
      caption:
        'With every place counting, the small shops are seen, though less than by a shuffle.',
      values: {},
    },
    {
      name: 'short-lists',
      label: 'Three places',
      caption: 'Short lists shut the small shops out, and welfare lets them back in.',
      values: { places: 3 },
    },
    {
      name: 'tie',
      label: 'A tie',
      caption: 'Three shoppers, two shops and one place. The best policy needs two cards.',
      values: { table: 'tie', places: 1, item: 2 },
    },
  ],
  parts: { table: 'Your table', exposure: 'Each item’s exposure', impact: 'Each item’s impact' },
  beats: [
    {
      name: 'exposure',
      headline: 'Four ways of ranking share out the exposure differently.',
      picture:
        'Four rows of bars. By relevance they fall away to the right, and under Nash welfare they are nearly level.',
      values: { places: MAX_ITEMS },
      show: ['exposure'],
    },
    {
      name: 'short-lists',
      headline: 'Short lists shut the small items out.',
      picture: 'With three places, the least relevant items get almost no exposure in the top row.',
      values: { places: 3 },
      show: ['exposure'],
    },
    {
      name: 'impact',
      headline: 'Here, Nash welfare leaves no item below a shuffle.',
      picture:
        'The same rows show impact. Some bars are orange in the top two rows, and none under Nash welfare.',
      values: { places: 3 },
      show: ['impact'],
    },
  ],
  worker: true,
  compute({ table, places }, progress) {
    const { names, rows } = typeof table === 'string' ? EXAMPLES[table]() : table;
    const market = { relevance: rows, attention: discounted(Math.min(places, names.length)) };
    const { deck, gap, prices, ...nash } = solveExactly(market, stage(progress, 0, 0.25));
    const { miss, ...byMerit } = exposureFair(market, stage(progress, 0.25, 1));
    const merit = merits(market);
    return {
      names,
      order: sort(names.keys(), (i) => -merit[i]),
      outcomes: [maxUtility(market), byMerit, nash, uniform(market)],
      missed: miss > 0.01,
      deck: deck.map(({ share, prices }) => [share, ...prices]),
      prices,
      gap,
    };
  },
  measure({ outcomes, ...solved }, { item }) {
    const policies = outcomes.map(({ exposure, impact }, p) => ({
      name: POLICIES[p],
      exposure,
      share: scaled(exposure, 1 / sum(exposure)),
      impact,
      short: shortOf(impact, outcomes[3].impact),
    }));
    return { ...solved, policies, nash: policies[2], place: Math.min(item, solved.names.length) };
  },
  readouts: {
    'mean-log-impact': {
      label: 'Mean log impact',
      value: ({ nash }) => mean(nash.impact, Math.log)!,
      format: fixed(3),
      role: 'method',
    },
    utility: {
      label: 'Users’ utility, U',
      value: ({ nash }) => utility(nash.impact),
      format: amount,
      role: 'method',
    },
    gap: { label: 'Duality gap', value: ({ gap }) => gap, format: scientific },
  },
  summary: ({ policies: [sorted], nash, names }) =>
    `Items that fall short of a shuffle: ${sum(sorted.short, Number)} of ${names.length} when ranked by relevance, and ${sum(nash.short, Number)} under Nash welfare, which takes utility from ${amount(utility(sorted.impact))} to ${amount(utility(nash.impact))}.`,
  table: ({ names, policies, prices }) => ({
    columns: [
      'Item',
      'Price',
      ...policies.flatMap(({ name }) => [`${name}: exposure`, `${name}: impact`]),
    ],
    rows: names.map((name, i) => [
      name,
      prices[i],
      ...policies.flatMap(({ exposure, impact }) => [exposure[i], impact[i]]),
    ]),
  }),
  provenance: {
    paper:
      'Nash social welfare over random rankings, and serving it from price vectors. The comparison policies follow Saito and Joachims (2022).',
    ours: 'The examples and the solver: Frank-Wolfe that reweighs its cards after every round, until the duality gap is at most 10⁻⁵. Exposure by merit is approximate, and marked when it misses a target by over 1%.',
    omitted: 'Any doubt about your relevances, or about how far down a list your users look.',
  },
});
