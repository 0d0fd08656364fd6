import { mean, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { exposureFair } from '../../src/papers/fair-ranking/model/baselines';
import { solveExactly, TOLERANCE } from '../../src/papers/fair-ranking/model/exact';
import { discounted, ranker } from '../../src/papers/fair-ranking/model/ranking';
import { town } from '../../src/papers/fair-ranking/model/town';
import { allProfiles, bestPair } from '../../src/papers/fair-ranking/model/two-shops';
import { mix } from '../../src/papers/fair-ranking/model/welfare';
import yourMarket from '../../src/papers/fair-ranking/figures/your-market.figure';
import { expectClose, play } from '../helpers';

// Few values, zeros among them, so that ties are the rule.
const relevances = (n) =>
  fc
    .array(fc.array(fc.constantFrom(0, 0.5, 1, 3), { minLength: n, maxLength: n }), {
      minLength: 1,
      maxLength: 6,
    })
    .filter((rows) => rows[0].every((_, i) => rows.some((row) => row[i])));

test('the worked example comes out exactly, with two cards', () => {
  const { scene, ...readouts } = play(yourMarket, 'preset=tie');
  expectClose(scene.nash.impact, [1, 0.5]);
  expectClose(scene.prices, [0.5, 1]);
  expectClose(scene.deck.map(([share]) => share).sort(), [1 / 3, 2 / 3]);
  expectClose(Object.values(readouts), [Math.log(0.5) / 2, 1.5, 0]);
});

test('with two places, an item can end below its share of a shuffle', () => {
  const { scene } = play(yourMarket, 'table=a%09b%09c%091,1,0.1_0.1,0.1,0.1_end&places=2');
  expect(scene.nash.exposure.reduce((a, b) => a + b)).toBeCloseTo(2 + 2 / Math.log2(3), 9);
  const relevance = [
    [1, 1, 0.1],
    [0.1, 0.1, 0.1],
  ];
  const { impact } = solveExactly({ relevance, attention: [1, 1, 0] });
  expectClose(impact, [31 / 30, 31 / 30, 31 / 300], 1e-3);
});

test('two items match brute force over every pair of profiles', () => {
  fc.assert(
    fc.property(relevances(2), (relevance) => {
      const best = mean(bestPair(allProfiles(relevance)).impact, Math.log);
      const { impact, gap } = solveExactly({ relevance, attention: [1] });
      expect(best - mean(impact, Math.log)).toBeLessThanOrEqual(gap + 1e-9);
      expect(best - mean(impact, Math.log)).toBeGreaterThan(-1e-9);
    }),
  );
});

test('the gap is met, and serving the deck gives the policy back', () => {
  const sized = fc.integer({ min: 2, max: 9 }).chain(relevances);
  fc.assert(
    fc.property(sized, fc.integer({ min: 1, max: 9 }), (relevance, places) => {
      const market = { relevance, attention: discounted(places) };
      const { deck, impact, gap } = solveExactly(market);
      const shares = deck.map(({ share }) => share);
      expect(gap).toBeLessThanOrEqual(TOLERANCE);
      expect(sum(shares)).toBeCloseTo(1, 9);
      const served = deck.map(({ prices }) => ranker(market).rank(prices));
      expectClose(mix(served, shares).impact, impact, 1e-9);
    }),
    { numRuns: 300 },
  );
});

test('a hundred items that everyone ranks alike share the exposure evenly', () => {
  const relevance = filled(3, () => filled(100, (i) => 1 / (1 + i)));
  const { exposure, gap } = solveExactly({ relevance, attention: discounted(100) });
  expect(gap).toBeLessThanOrEqual(TOLERANCE);
  expectClose(
    exposure,
    filled(100, () => (3 * sum(discounted(100))) / 100),
    1e-3,
  );
});

test('the unit of relevance changes no policy', () => {
  const market = town(1);
  const larger = { ...market, relevance: market.relevance.map((row) => row.map((r) => 1024 * r)) };
  expectClose(exposureFair(larger).exposure, exposureFair(market).exposure);
  expectClose(solveExactly(larger).exposure, solveExactly(market).exposure);
});

test('the presets show what their captions say', () => {
  const [all, three] = ['example', 'short-lists'].map(
    (preset) => play(yourMarket, `preset=${preset}`).scene,
  );
  const last = all.order.at(-1);
  expect(all.policies[0].share[last]).toBeGreaterThan(0.05);
  expect(all.policies[0].share[last]).toBeLessThan(1 / 8);
  expect(three.policies[0].share[last]).toBeLessThan(0.02);
  expect(three.nash.share[last]).toBeGreaterThan(0.1);
});
