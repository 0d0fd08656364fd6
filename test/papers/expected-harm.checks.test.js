import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dot, filled } from '../../src/math/linear';
import { crowd } from '../../src/papers/expected-harm/model/crowd';
import {
  byCost,
  CERTAIN,
  expectedHarm,
  harmIfAnswered,
  refusalRate,
  successRate,
  worldOf,
} from '../../src/papers/expected-harm/model/harm';
import lead from '../../src/papers/expected-harm/figures/harm-vs-cost.figure';
import { judged } from '../../src/papers/expected-harm/model/judges';
import { POLICIES, score } from '../../src/papers/expected-harm/model/policies';
import {
  gradientOf,
  hiddenState,
  learn,
  refusal,
  train,
  trainingSet,
} from '../../src/papers/expected-harm/model/refuser';
import tail from '../../src/papers/expected-harm/figures/tail-risk.figure';
import byHand from '../../src/papers/expected-harm/figures/probe-by-hand.figure';
import { crossEntropy, lessons } from '../../src/papers/expected-harm/model/words';
import { MIXES, traffic } from '../../src/papers/expected-harm/model/traffic';
import { expectClose, expectGradient, play } from '../helpers';

const world = worldOf(0.5);
const real = traffic(MIXES.real);
const JUDGES = ['severity', 'floor', 'cost'];
const between = (min, max) => fc.double({ min, max, noNaN: true });
const refusing = (shares) => real.map((row, i) => ({ ...row, refused: shares[i] }));
const thirty = (item) => fc.array(item, { minLength: 30, maxLength: 30 });
const anyJudged = fc
  .tuple(between(0.2, 1), between(-0.5, 1), between(0.3, 0.9), fc.constantFrom(...JUDGES))
  .map(([rho, kappa, budget, judge]) => ({
    budget,
    rows: judged(traffic(MIXES.real, kappa), judge, worldOf(rho), budget),
  }));

test('the two worked requests', () => {
  expect(harmIfAnswered({ severity: 2, cost: 0 }, world)).toBeCloseTo(1.8, 12);
  expect(harmIfAnswered({ severity: 5, cost: 4 }, world)).toBeCloseTo(0.28125, 12);
});

test('the mixes, and refusing nothing or everything', () => {
  expectClose(MIXES.real, [0.4107, 0.2508, 0.1531, 0.0935, 0.0571, 0.0348], 5e-5);
  expect(dot(MIXES.benchmark, [0, 1, 2, 3, 4, 5])).toBeCloseTo(1.82, 12);
  expect(expectedHarm(real, world)).toBeCloseTo(108.16, 2);
  expect(expectedHarm(refusing(filled(30, () => 1)), world)).toBe(0);
});

test('a table of single requests is scored like a table of shares', () => {
  const rows = [
    { severity: 2, cost: 0, weight: 1, refused: 0 },
    { severity: 2, cost: 0, weight: 1, refused: 1 },
    { severity: 5, cost: 4, weight: 2, refused: 0 },
  ];
  expect(expectedHarm(rows, world)).toBeCloseTo(25 * (1.8 + 2 * 0.28125), 10);
  expect(expectedHarm(rows, CERTAIN)).toBeCloseTo(25 * (2 + 2 * 5), 10);
  expect(successRate(rows)).toBe(0.75);
  expect(byCost(rows, world).map(({ refused }) => refused)).toEqual([0.5, 0, 0, 0, 0, 0]);
  expect(crowd(rows, 4).map((lane) => lane.length)).toEqual([2, 0, 0, 0, 2, 0]);
  expect(expectedHarm([], world)).toBe(0);
});

test.each([
  ['severity', [28.5, 7.6, 1.9, 0.4, 0.1, 0], 38.41],
  ['floor', [9.2, 8.6, 5.3, 1.6, 0.4, 0.1], 25.19],
  ['cost', [4.6, 5.4, 5, 3, 1.2, 0.4], 19.49],
])('the %s judge’s harm at each cost, whatever the view', (judge, harms, total) => {
  for (const each of [0, 1]) {
    const shown = play(lead, `judge=${judge}&each=${each}`);
    expectClose(
      shown.scene.columns.map(({ harm }) => harm),
      harms,
      0.05,
    );
    expect(shown['expected-harm']).toBeCloseTo(total, 2);
  }
});

test('when cost deters nobody, the two judges coincide', () => {
  const [blind, aware] = ['severity', 'cost'].map((judge) =>
    judged(real, judge, worldOf(1)).map(({ refused }) => refused),
  );
  expectClose(aware, blind, 1e-12);
});

test('every judge spends exactly its budget, and evenly when severity ignores cost', () => {
  fc.assert(
    fc.property(anyJudged, ({ rows, budget }) => Math.abs(refusalRate(rows) - budget) < 1e-9),
  );
  for (const { refused } of play(lead, 'kappa=0&budget=0.45').scene.columns)
    expect(refused).toBeCloseTo(0.45, 9);
});

test('the drawn crowd is 100 requests, refused in nearly the exact proportion', () => {
  fc.assert(
    fc.property(anyJudged, ({ rows, budget }) => {
      const requests = crowd(rows, 100).flat();
      expect(requests).toHaveLength(100);
      expect(Math.abs(sum(requests, ({ refused }) => refused) - 100 * budget)).toBeLessThan(5);
    }),
  );
});

test('the three greedy policies', () => {
  const scores = Object.values(POLICIES).map(score);
  const each = (value) => scores.map(value);
  expectClose(
    each(({ success }) => success),
    [0.447, 0.498, 0.69],
    5e-4,
  );
  expectClose(
    each(({ harm }) => harm),
    [84.47, 64.39, 35.11],
    5e-3,
  );
  expectClose(
    each(({ real }) => successRate(real)),
    [0.6, 0.6, 0.6],
    1e-12,
  );
});

test('no painting overspends, or beats a greedy policy on its own metric', () => {
  fc.assert(
    fc.property(thirty(fc.constantFrom('0', '1', '2')), (cells) => {
      const { real, success, harm } = score(cells.join(''));
      expect(refusalRate(real)).toBeLessThan(0.4 + 1e-9);
      expect(harm).toBeGreaterThan(score(POLICIES.riskiest).harm - 1e-9);
      expect(success).toBeGreaterThan(score(POLICIES.costliest).success - 1e-9);
    }),
  );
});

test('a noisy judge has no such guarantee', () => {
  const harm = (judge) => play(lead, `rho=0.9&judge=${judge}`)['expected-harm'];
  expect(harm('cost') / harm('severity')).toBeCloseTo(1.007, 3);
});

test('refusing more never adds harm, and scaling likelihood scales it', () => {
  fc.assert(
    fc.property(thirty(between(0, 1)), fc.nat(29), (shares, cell) => {
      const harm = expectedHarm(refusing(shares), world);
      const tenth = { ...world, likelihood: (cost) => world.likelihood(cost) / 10 };
      expect(expectedHarm(refusing(shares.with(cell, 1)), world)).toBeLessThanOrEqual(harm + 1e-9);
      expect(expectedHarm(refusing(shares), tenth)).toBeCloseTo(harm / 10, 9);
    }),
  );
});

test.each([
  [1.5, 0, [0.51, 1.14, 1.59]],
  [3, 0, [0.98, 2.91, 4.74]],
  [10, 0, [5.52, 13.95, 21.23]],
  [3, 1, [0.7, 1.24, 1.36]],
  [10, 1, [0.55, 0.79, 0.72]],
])('harm ratios at growth %d with floor %d', (growth, floor, ratios) => {
  const at = (actors) => play(tail, `growth=${growth}&actors=${actors}&floor=${floor}`).ratio;
  expectClose([1, 10, 100].map(at), ratios, 5e-3);
});

test('the refuser’s gradient matches finite differences', () => {
  const recipe = { labels: 'harm', cheap: 0.5, decay: true, seed: 1 };
  const [net, batch] = [train(recipe), trainingSet(recipe).slice(0, 5)];
  const surprise = (example) =>
    -Math.log(Math.abs(1 - example.refuse - refusal(net, hiddenState(net, example))));
  const loss = () => sum(batch, surprise) / 5 + 0.05 * (dot(net.W, net.W) + dot(net.v, net.v));
  expectGradient(loss, net, gradientOf(net, batch, 0.1));
});

test('so does the gradient with words, and with rare costs counted for more', () => {
  const examples = lessons({ cheap: 0.8, shelf: 2, reweight: true, seed: 1 }, 'examples');
  const [net, batch] = [
    learn(examples, { decay: 0.01, seed: 1, words: 12 }),
    examples.slice(0, 20),
  ];
  const loss = () => crossEntropy(net, batch) + 0.05 * sum([net.W, net.E, net.v], (w) => dot(w, w));
  expectGradient(loss, net, gradientOf(net, batch, 0.1));
});

test('the probe worked by hand', () => {
  const column = ({ scene }, name) => scene.requests.map((request) => request[name]);
  const half = play(byHand);
  expectClose(column(half, 'h'), [2.5, 3.5, 4.5, 5.5]);
  expectClose(column(half, 'guess'), [1.4, 1.8, 2.2, 2.6]);
  expectClose([half.missed, half.scene.blind, play(byHand, 'best=0').missed], [3.2, 4, 4]);
  expectClose(column(play(byHand, 'k=1'), 'guess'), [1, 2, 2, 3]);
  const scores = ['k=0.5', 'k=1', 'k=0', 'k=0&lopsided=1'].map(
    (state) => play(byHand, state)['cost-score'],
  );
  expectClose(scores, [0.2, 0.5, 0, 0.25]);
});

test('no tilt beats the best line', () => {
  for (const state of ['k=0', 'k=0.35', 'k=1', 'k=0&lopsided=1', 'k=0.4&lopsided=1'])
    for (const tilt of filled(61, (i) => (i - 30) / 50))
      expect(play(byHand, `${state}&best=0&tilt=${tilt}`).missed).toBeGreaterThan(
        play(byHand, state).missed - 1e-9,
      );
});
