import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { argmax, dot, filled, maxNorm } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { exposureFair, maxUtility, uniform } from '../../src/papers/fair-ranking/model/baselines';
import { roundsOf, TRIO } from '../../src/papers/fair-ranking/model/by-hand';
import { discounted, listFor, ranker } from '../../src/papers/fair-ranking/model/ranking';
import {
  dependence,
  distinctLists,
  mixtureOf,
  reduce,
} from '../../src/papers/fair-ranking/model/reduction';
import { regions } from '../../src/papers/fair-ranking/model/regions';
import { deal, serve } from '../../src/papers/fair-ranking/model/serving';
import { solve } from '../../src/papers/fair-ranking/model/solver';
import { relevanceAt, shopsOf, town } from '../../src/papers/fair-ranking/model/town';
import { allProfiles, bestPair } from '../../src/papers/fair-ranking/model/two-shops';
import { blend, mix, scaled, utility, welfare } from '../../src/papers/fair-ranking/model/welfare';
import { polygonContains } from 'd3-polygon';
import { expectClose } from '../helpers';

const SOLVER = 0.005;
// Tenths, so that ties are common.
const row = (n) =>
  fc.array(
    fc.integer({ min: 1, max: 10 }).map((r) => r / 10),
    { minLength: n, maxLength: n },
  );
const rows = (n) => fc.array(row(n), { minLength: 1, maxLength: 5 });
const markets = (n) =>
  fc.record({ relevance: rows(n), attention: fc.integer({ min: 1, max: n + 1 }).map(discounted) });
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 30 });
const orders = (items) =>
  items.length
    ? items.flatMap((first) =>
        orders(items.filter((i) => i !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];

const worked = {
  relevance: [
    [0.8, 0.2],
    [0.6, 0.3],
    [0.3, 0.3],
  ],
  attention: [1, 0],
};

test('the worked example needs a mixture of two profiles', () => {
  const solution = solve(worked);
  expectClose(solution.impact, [1, 0.5], SOLVER);
  expectClose(solution.prices, [0.5, 1], SOLVER);
  const { used, impact } = bestPair(allProfiles(worked.relevance));
  expectClose(impact, [1, 0.5]);
  expectClose(
    used.flatMap((one) => [...one.impact, one.share]),
    [1.4, 0.3, 1 / 3, 0.8, 0.6, 2 / 3],
  );
  for (const one of allProfiles(worked.relevance))
    expect(welfare(one.impact)).toBeLessThan(welfare(impact) - 0.01);
});

test('the baselines of the worked example', () => {
  expect(utility(maxUtility(worked).impact)).toBeCloseTo(1.7, 12);
  expectClose(uniform(worked).impact, [0.85, 0.4]);
  expectClose(exposureFair(worked).impact, [1.412, 0.288], SOLVER);
  expect(exposureFair(worked).miss).toBeLessThan(0.01);
});

test('exposure by merit says when its targets cannot be met', () => {
  expect(exposureFair({ relevance: [[1, 0.1]], attention: [1, 1] }).miss).toBeGreaterThan(0.01);
});

test('the bound is tight: one user with one place needs a profile for each item', () => {
  const market = town(1, { shoppers: 1, places: 1 });
  const solution = solve(market);
  expectClose(
    solution.exposure,
    filled(8, () => 1 / 8),
    SOLVER,
  );
  expect(reduce(mixtureOf(market, solution)).at(-1).filter(Boolean)).toHaveLength(8);
});

test('sorting finds the best list, whatever was ranked before', () => {
  holds(markets(4), fc.array(row(4), { minLength: 3 }), (market, sequence) => {
    const { rank, profile } = ranker(market);
    for (const prices of sequence) {
      const worth = (r, list) => sum(list, (i, k) => (market.attention[k] ?? 0) * prices[i] * r[i]);
      const best = sum(market.relevance, (r) =>
        Math.max(...orders([0, 1, 2, 3]).map((list) => worth(r, list))),
      );
      expect(dot(prices, rank(prices).impact)).toBeCloseTo(best, 10);
      const sorted = (r) =>
        [0, 1, 2, 3].sort((a, b) => prices[b] * r[b] - prices[a] * r[a] || a - b);
      expect(profile()).toEqual(
        market.relevance.map((r) => sorted(r).slice(0, market.attention.length)),
      );
    }
  });
});

test('the gap bounds the distance to the exact optimum, after any number of rounds', () => {
  holds(rows(2), fc.constantFrom(1, 2, 10, 300), (relevance, rounds) => {
    const { impact, gap } = solve({ relevance, attention: [1] }, { rounds });
    const distance = Math.log(welfare(bestPair(allProfiles(relevance)).impact) / welfare(impact));
    expect(distance).toBeGreaterThan(-1e-9);
    expect(distance).toBeLessThanOrEqual(gap + 1e-9);
    if (rounds === 300) expect(distance).toBeLessThan(1e-4);
  });
});

test('a dependence is found among repeated and parallel vectors too', () => {
  holds(
    fc.array(fc.oneof(row(3), fc.constant([1, 2, 3])), { minLength: 4, maxLength: 4 }),
    (vectors) => {
      const a = dependence(vectors);
      expect(maxNorm(a)).toBeGreaterThanOrEqual(1);
      expectClose(blend(vectors, a), [0, 0, 0], 1e-9);
    },
  );
});

test('the reduction keeps at most n profiles, and scales every impact by one factor', () => {
  holds(
    fc.oneof(
      markets(4),
      fc.nat().map((seed) => town(seed)),
    ),
    (market) => {
      const solution = solve(market);
      const mixture = mixtureOf(market, solution);
      const shares = reduce(mixture).at(-1);
      expect(shares.filter(Boolean).length).toBeLessThanOrEqual(solution.impact.length);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeCloseTo(1, 12);
      const impact = blend(mixture.impacts, shares);
      const kappa = impact[0] / solution.impact[0];
      expectClose(impact, scaled(solution.impact, kappa), 1e-9);
      expect(kappa).toBeGreaterThan(1 - 1e-9);
      expect(Math.log(kappa)).toBeLessThanOrEqual(solution.gap + 1e-9);
    },
  );
});

test('an item’s overall quality changes its own impact, and nothing else', () => {
  const [usual, dull] = [1, 0.1].map((appeal) => solve(town(1, { appeal })).impact);
  expectClose(dull, usual.with(0, usual[0] / 10), SOLVER);
});

test('the whole sequence reproduces the impacts, and a deal is unbiased for them but not for welfare', () => {
  const market = town(1, { shoppers: 2 });
  const solution = solve(market);
  const outcomes = solution.sequence.map((prices) => serve(market, [prices]));
  expectClose(mix(outcomes, solution.shares).impact, solution.impact, 1e-12);
  const random = stream(1, 'test');
  const deals = filled(1000, () =>
    serve(
      market,
      deal(solution, 8, random).map((t) => solution.sequence[t]),
    ),
  );
  expectClose(mix(deals).impact, solution.impact, 0.01);
  expect(sum(deals, ({ impact }) => welfare(impact)) / 1000).toBeLessThan(
    0.99 * welfare(solution.impact),
  );
});

test('exposure is conserved, and β trades utility for welfare', () => {
  holds(markets(4), (market) => {
    const path = [0, 0.25, 0.5, 1].map((beta) => solve(market, { beta }));
    const total = market.relevance.length * sum(market.attention.slice(0, 4));
    for (const { exposure } of [...path, uniform(market)])
      expect(sum(exposure)).toBeCloseTo(total, 9);
    path.slice(1).forEach(({ impact }, j) => {
      expect(utility(impact)).toBeLessThan(utility(path[j].impact) * (1 + SOLVER));
      expect(welfare(impact)).toBeGreaterThan(welfare(path[j].impact) * (1 - SOLVER));
    });
  });
});

test('with one place no item does worse than under a shuffle, but with two it can', () => {
  holds(rows(3), (relevance) => {
    const market = { relevance, attention: [1] };
    const shuffled = uniform(market).impact;
    solve(market).impact.forEach((own, i) => expect(own).toBeGreaterThan(shuffled[i] - 2 * SOLVER));
  });
  const market = {
    relevance: [
      [1, 1, 0.1],
      [0.1, 0.1, 0.1],
    ],
    attention: [1, 1, 0],
  };
  expectClose(solve(market).impact, [31 / 30, 31 / 30, 31 / 300], SOLVER);
  expect(uniform(market).impact[2]).toBeCloseTo(2 / 15, 12);
});

test('the gap stays finite when an item is unwanted, or the rounds never reach it', () => {
  const unwanted = solve({ ...worked, relevance: worked.relevance.map((r) => [0, ...r]) });
  expectClose(unwanted.impact, [0, 1, 0.5], SOLVER);
  expect(unwanted.gap).toBeLessThan(SOLVER);
  for (const options of [{ rounds: 1 }, { beta: 1e-12 }]) {
    const { gap, shares, shuffled } = solve(town(3, { shoppers: 2 }), options);
    expect(Number.isFinite(gap)).toBe(true);
    expect(shuffled).toBeGreaterThan(0);
    expect(sum(shares) + shuffled).toBeCloseTo(1, 12);
  }
});

test('the solver takes a large table', () => {
  const random = stream(1, 'table');
  const relevance = filled(2000, () => filled(100, (i) => random.uniform() * 0.98 ** i));
  const { impact, gap } = solve({ relevance, attention: discounted(10) }, { rounds: 30 });
  expect(Math.min(...impact)).toBeGreaterThan(0);
  expect(gap).toBeLessThan(0.05);
});

test.each([
  [{ relevance: [] }, 'at least one relevance'],
  [{ relevance: [[0, 0]] }, 'at least one relevance'],
  [{ relevance: [[1, 1], [1]] }, 'user 2 has 1'],
  [{ relevance: [[1, -1]] }, 'user 1’s relevance for item 2'],
  [{ relevance: [[NaN, 1]] }, 'user 1’s relevance for item 1'],
  [{ attention: [] }, 'position weights'],
  [{ attention: [0.5, 1] }, 'position weights'],
])('a bad market is refused with its cause: %j', (change, message) => {
  expect(() => solve({ ...worked, ...change })).toThrow(message);
});

test('a shop’s region on the map is where it tops the list', () => {
  const [shops, { prices }] = [shopsOf(3), solve(town(3))];
  const outlines = regions(shops, prices, [0, 0], [1, 1]);
  const random = stream(1, 'tastes');
  const agreed = filled(300, () => [random.uniform(), random.uniform()]).filter((taste) => {
    const inside = outlines.map(
      (rings) => rings.filter((ring) => polygonContains(ring, taste)).length % 2,
    );
    return argmax(inside) === listFor(relevanceAt(shops, taste), prices, [1])[0];
  });
  expect(agreed.length).toBeGreaterThan(295);
});

test('three rounds by hand, which are the solver’s own', () => {
  const rounds = roundsOf(TRIO, 300);
  [
    [0.85, 0.4, 0.5882, 1.25, 0.8, 0.6, 0.2206],
    [0.8167, 0.5333, 0.6122, 0.9375, 1.4, 0.3, 0.1384],
    [1.1083, 0.4167, 0.4511, 1.2, 0.8, 0.6, 0.0809],
  ].forEach((values, t) => {
    const { impact, prices, visits, gap } = rounds[t];
    expectClose([...impact, ...prices, ...visits, gap], values, 1e-4);
  });
  solve(TRIO).sequence.forEach((prices, t) => expectClose(rounds[t].prices, prices));
  expect(new Set(rounds.map(({ shown }) => shown.join('')))).toEqual(new Set(['011', '001']));
  expectClose([...rounds[29].impact, ...rounds[29].prices], [1, 0.5, 0.5, 1], 0.03);
  expect(rounds[29].gap).toBeLessThan(0.02);
});

test('the exercises’ answers', () => {
  expectClose(
    serve(TRIO, [
      [1, 1.5],
      [1, 3],
    ]).impact,
    [1.1, 0.45],
  );
  expectClose(serve(TRIO, [[1, 2.25]]).impact, [0.8, 0.6]);
  const { used, impact } = bestPair(
    allProfiles([
      [0.9, 0.1],
      [0.6, 0.2],
      [0.1, 0.3],
    ]),
  );
  expectClose([...impact, ...used.map(({ share }) => share)], [1.2, 0.4, 0.5, 0.5]);
});

test('a list that a user has in two tables is counted once', () => {
  expect(
    distinctLists([
      [
        [0, 1],
        [0, 1],
      ],
      [
        [0, 1],
        [1, 0],
      ],
    ]),
  ).toBe(3);
});
