import { amount, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, vector, view } from '../../../figure/params';
import { argmax, maxNorm } from '../../../math/linear';
import { heaviest, mixtureOf, reduce } from '../model/reduction';
import { ROUNDS, solve } from '../model/solver';
import { SHOPS, TOWN, town } from '../model/town';
import { allProfiles, bestPair, relevanceAlong } from '../model/two-shops';
import { blend } from '../model/welfare';

export default defineFigure({
  title: 'How many tables of lists must be stored?',
  caption:
    'A table holds one list for every shopper. In the first panel each list names one of two shops, so there are 32 tables, each a dot. Drag the shoppers: the fairest mixture never needs more than two. In the second, each tile is a table for the whole town, with a square per shopper, blue where the list differs from the most used table’s. Play the reduction and watch the queues.',
  params: {
    spots: view(
      vector({
        label: 'Where the five shoppers live',
        default: [0.04, 0.26, 0.48, 0.7, 0.96],
        min: 0,
        max: 1,
        step: 0.01,
      }),
    ),
    // A town has as many removals as it has spare tables; any larger number means all of them.
    removed: view(
      number({ label: 'Tables removed', default: ROUNDS, min: 0, max: ROUNDS, integer: true }),
    ),
    heaviest: view(toggle({ label: 'Just drop the least used', default: false })),
    seed: seed(TOWN),
  },
  presets: [
    {
      name: 'reduced',
      label: 'Reduced',
      caption: 'Two shops need at most two tables, and eight shops at most eight.',
      values: {},
    },
    {
      name: 'as-solved',
      label: 'As solved',
      caption: 'Every table that the solver used. The queues are the same.',
      values: { removed: 0 },
    },
    {
      name: 'heaviest',
      label: 'Drop the least used',
      caption: 'The obvious way to reach eight comes close, but the visits drift.',
      values: { heaviest: true },
    },
    {
      name: 'corner',
      label: 'On a corner',
      caption: 'With no shopper torn between the two shops, one table is enough.',
      values: { spots: [0.02, 0.2, 0.64, 0.81, 0.98] },
    },
  ],
  parts: {
    pair: 'Two shops and five shoppers',
    hull: 'All 32 tables and their mixtures',
    star: 'The fairest mixture',
    town: 'The town’s tables',
    reduce: 'The reduction’s player',
    rival: 'The switch that drops the least used',
  },
  beats: [
    {
      name: 'table',
      headline: 'A table is one list for every shopper, and one dot.',
      picture:
        'Five shoppers stand between a café and a florist, each under the shop that one table shows them. That table is a dot in a plane of visits.',
      show: ['pair'],
    },
    {
      name: 'hull',
      headline: 'Mixing tables averages their dots.',
      picture: 'All 32 tables are dots, inside a shaded polygon.',
      show: ['pair', 'hull'],
    },
    {
      name: 'star',
      headline: 'The fairest mixture is on an edge, so two tables suffice.',
      picture:
        'A curve of equal welfare touches the polygon’s edge at a star, between tables A and B.',
      show: ['pair', 'hull', 'star'],
    },
    {
      name: 'town',
      headline: 'The solver left our town with dozens of tables.',
      picture: 'Thirty-five small tables, each with its share, above the eight queues.',
      values: { removed: 0 },
      show: ['town'],
    },
    {
      name: 'reduced',
      headline: 'Eight shops never need more than eight tables.',
      picture: 'Eight tables remain, with new shares. The queues have not changed.',
      values: { removed: ROUNDS },
      show: ['town', 'reduce'],
    },
  ],
  compute({ seed }) {
    const market = town(seed);
    const mixture = mixtureOf(market, solve(market));
    const usual = mixture.profiles[argmax(mixture.shares)];
    return {
      impacts: mixture.impacts,
      steps: reduce(mixture),
      unusual: mixture.profiles.map((lists) =>
        lists.map((list, u) => list.join() !== usual[u].join()),
      ),
    };
  },
  measure({ impacts, steps, unusual }, values) {
    const removals = steps.length - 1;
    const removed = Math.min(values.removed, removals);
    const count = steps[removed].filter(Boolean).length;
    const shares = values.heaviest ? heaviest(steps[0], count) : steps[removed];
    const [before, impact] = [blend(impacts, steps[0]), blend(impacts, shares)];
    const profiles = allProfiles(values.spots.map(relevanceAlong));
    return {
      pair: { profiles, best: bestPair(profiles) },
      unusual,
      shares,
      count,
      removed,
      removals,
      before,
      impact,
      drift: maxNorm(impact.map((own, i) => own / before[i] - 1)),
    };
  },
  readouts: {
    'pair-tables': {
      label: 'Tables for two shops',
      value: ({ pair }) => pair.best.used.length,
      format: whole,
      role: 'method',
    },
    solved: {
      label: 'Town’s tables, as solved',
      value: ({ shares }) => shares.length,
      format: whole,
    },
    kept: {
      label: 'Town’s tables, kept',
      value: ({ count }) => count,
      format: whole,
      role: 'method',
    },
    drift: {
      label: 'Worst change in visits',
      value: ({ drift }) => drift,
      format: (drift) => percent(drift < 0.001 ? 3 : 1)(drift),
    },
  },
  summary: ({ pair, shares, count, drift }) =>
    `Two shops need ${pair.best.used.length} of their 32 tables. The town keeps ${count} of ${shares.length}, and no shop’s visits change by more than ${amount(100 * drift)}%.`,
  table: ({ before, impact }) => ({
    columns: ['Shop', 'Visits a day, as solved', 'Visits a day, from the tables kept'],
    rows: SHOPS.map((name, i) => [name, before[i], impact[i]]),
  }),
  provenance: {
    paper:
      'The bound, from the abstract: an optimum’s impacts never need more components than there are items.',
    ours: 'Reading a component as a whole table of lists, both markets, and the reduction, which is the textbook proof of Carathéodory’s theorem run as a program. The two-shop answer comes from trying every pair.',
    omitted: 'The paper’s proof, which we have not seen.',
  },
});
