import { cross, min, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { dot } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { predict } from '../../src/math/trees';
import { anyone, evenChance, merit, SIDE } from '../../src/papers/robust-recourse/model/applicants';
import { bankOf, verdicts } from '../../src/papers/robust-recourse/model/bank';
import { area, border } from '../../src/papers/robust-recourse/marks/drawing';
import { growForest } from '../../src/papers/robust-recourse/model/forest';
import {
  juryOf,
  robust,
  standard,
  tolerance,
  worstMean,
  worstWeights,
} from '../../src/papers/robust-recourse/model/robustness';
import { candidates, pairedBoxes } from '../../src/papers/robust-recourse/model/search';
import { holds, zoneOf } from '../../src/papers/robust-recourse/model/zone';
import jurors from '../../src/papers/robust-recourse/figures/two-jurors.figure';
import { dealAt } from '../../src/papers/robust-recourse/model/rivals';
import { FICO } from '../../src/papers/robust-recourse/reported';
import { expectClose, play } from '../helpers';

const TESTS = ['chi-squared', 'wasserstein'];
const GRID = cross(range(1, SIDE + 1), range(1, SIDE + 1));
const budget = (weights) => weights.length * sum(weights, (q) => (q - 1 / weights.length) ** 2);

describe('four trees', () => {
  const outputs = [0.2, 0.6, 0.7, 0.9];
  const jury = juryOf(outputs);

  test('tolerate a chi-squared radius of 2/13', () => {
    expectClose([jury.mean, jury.spread, tolerance(jury)], [0.6, 0.254951, 2 / 13]);
    expectClose([worstMean(jury, 0.1), worstMean(jury, 0.2)], [0.519377, 0.485982]);
    expect([0.1, 0.2].map((radius) => robust('chi-squared', radius)(jury))).toEqual([true, false]);
  });

  test('have worst weights that sum to 1, spend the budget and reach the worst mean', () => {
    const weights = worstWeights(outputs, 0.1);
    expectClose(weights, [0.374035, 0.25, 0.218991, 0.156974]);
    expectClose([sum(weights), budget(weights), dot(weights, outputs)], [1, 0.1, 0.519377]);
  });

  test('pass Wasserstein below ln 1.5', () => {
    expect([0.405464, 0.405466].map((radius) => robust('wasserstein', radius)(jury))).toEqual([
      true,
      false,
    ]);
  });
});

test('no weighting within the budget goes below the worst mean', () => {
  const random = stream(1, 'weights');
  for (let round = 0; round < 2000; round++) {
    const outputs = range(5).map(() => random.uniform());
    const raw = outputs.map(() => random.uniform());
    const weights = raw.map((weight) => weight / sum(raw));
    expect(dot(weights, outputs)).toBeGreaterThan(
      worstMean(juryOf(outputs), budget(weights)) - 1e-12,
    );
  }
});

test('Ana’s unanimous jury survives any radius, Ben’s only 1/24, and Wasserstein sees no difference', () => {
  const [ana, ben] = [range(50).map(() => 0.6), range(50).map((i) => Number(i < 30))];
  expect(robust('chi-squared', 1e9)(juryOf(ana))).toBe(true);
  expectClose(
    worstWeights(ana, 4),
    ana.map(() => 1 / 50),
  );
  expect(tolerance(juryOf(ben))).toBeCloseTo(1 / 24, 9);
  for (const radius of [0.4, 0.41]) {
    expect(robust('wasserstein', radius)(juryOf(ana))).toBe(
      robust('wasserstein', radius)(juryOf(ben)),
    );
  }
});

test('a zone’s drawing has the area and boundary length of its members', () => {
  const random = stream(1, 'zone');
  const blocks = range(21).map(() => range(21).map(() => random.uniform() < 0.5));
  const inside = ([x, y]) => blocks[Math.floor(x / 5)][Math.floor(y / 5)];
  const zone = zoneOf(inside);
  const drawn = [...area(zone).matchAll(/ (\d+)V(\d+)h(\d+)/g)];
  expect(sum(drawn, ([, low, high, width]) => (high - low) * width)).toBe(
    GRID.filter(inside).length,
  );
  const lines = [...border(zone).matchAll(/ (\d+)([Vh])(\d+)/g)];
  expect(sum(lines, ([, from, kind, to]) => (kind === 'V' ? to - from : Number(to)))).toBe(
    sum(
      GRID,
      ([x, y]) =>
        (x > 1 && inside([x, y]) !== inside([x - 1, y])) +
        (y > 1 && inside([x, y]) !== inside([x, y - 1])),
    ),
  );
});

test('finding no action counts as a refusal', () => {
  expect(verdicts([zoneOf(() => true)], undefined)).toEqual([false]);
});

describe.each([1, 2, 3])('forest %i', (seed) => {
  const forest = growForest(seed);
  const { juryAt, approved, adviser } = bankOf(forest);
  const random = stream(seed, 'people');
  const people = range(30).map(() => anyone(random));

  test('the table agrees with walking every tree', () => {
    for (const at of [...people, ...cross([1, SIDE], [1, SIDE])]) {
      const walked = juryOf(forest.map((tree) => predict(tree, at) / 100));
      expectClose([juryAt(at).mean, juryAt(at).spread], [walked.mean, walked.spread], 1e-9);
    }
  });

  test('at radius 0 both tests approve exactly the shipped zone', () => {
    for (const valid of [standard, ...TESTS.map((name) => robust(name, 0))]) {
      expect(GRID.filter((at) => valid(juryAt(at)) !== holds(approved, at))).toEqual([]);
    }
  });

  test('paired boxes tile the map, and each candidate is the cheapest way into its box', () => {
    const boxes = pairedBoxes(forest.slice(0, 2));
    expect(sum(boxes, ({ low, high }) => (high[0] - low[0]) * (high[1] - low[1]))).toBe(SIDE ** 2);
    const [from] = people;
    const reachable = GRID.filter(([x, y]) => x >= from[0] && y >= from[1]);
    for (const box of boxes) {
      const within = reachable.filter((at) =>
        at.every((part, i) => box.low[i] < part && part <= box.high[i]),
      );
      expect(candidates([box], from)[0]?.cost).toBe(min(within, (at) => sum(at) - sum(from)));
    }
  });

  test('cost never falls as the radius grows, and robust advice is valid today', () => {
    for (const [from, name] of cross(people, TESTS)) {
      const actions = [0, 0.2, 1, 2, 4].map((radius) => robust(name, radius)).map(adviser(from));
      const costs = actions.map((action) => action?.cost ?? Infinity);
      expect(costs).toEqual(costs.toSorted((a, b) => a - b));
      expect(actions.filter((action) => action && !holds(approved, action.to))).toEqual([]);
    }
  });
});

test.each([
  ['pour=0', [0.5, 0.5], 0.6],
  ['pour=0.2', [0.6, 0.4], 0.54],
  ['preset=split', [0.75, 0.25], 0.45],
  ['preset=agreed', [0.75, 0.25], 0.575],
  [`radius=${1 / 9}`, [2 / 3, 1 / 3], 0.5],
  ['preset=negative', [1.1, -0.1], 0.24],
])('two jurors at %s weigh %j and average %f', (state, weights, average) => {
  const { scene } = play(jurors, state);
  expectClose([...scene.weights, scene.weighted], [...weights, average]);
});

test('two jurors who spend the whole budget meet the formula', () => {
  for (const radius of [0, 0.1, 0.25, 1]) {
    const { weighted, worst, scene } = play(jurors, `radius=${radius}&doubter=0.1`);
    expectClose([weighted, ...scene.weights], [worst, ...worstWeights(scene.outputs, radius)]);
  }
});

test('the true boundary is where merit is zero', () => {
  expectClose(
    [20, 50, 100].map((income) => merit([income, evenChance(income)])),
    [0, 0, 0],
  );
});

test('a deal lies between two settings, or at the nearest one', () => {
  const curve = [
    { cost: 20, survival: 0.25 },
    { cost: 40, survival: 0.75 },
  ];
  expect([10, 30, 50].map((cost) => dealAt(curve, cost))).toEqual([
    curve[0],
    { cost: 30, survival: 0.5 },
    curve[1],
  ]);
});

test('the reported forests bear out the ratios in the prose', () => {
  const { standard, robx, betarobust, wasserstein, 'chi-squared': chi } = FICO.forest;
  expect(robx.cost.at(-1) / standard.cost[0]).toBeCloseTo(5.9, 1);
  expect(Math.round(robx.seconds / standard.seconds)).toBe(9);
  for (const { cost, seconds } of [wasserstein, chi]) {
    expect(cost.at(-1)).toBeLessThan(robx.cost.at(-1) / 2);
    expect(seconds / standard.seconds).toBeLessThan(1.2);
    expect(betarobust.seconds / seconds).toBeGreaterThan(5);
  }
});
