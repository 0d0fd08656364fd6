import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import {
  depthOf,
  everywhere,
  leafBoxes,
  leafCount,
  predict,
  splitsOf,
  treeGrower,
} from '../../src/math/trees';
import { SEEDS } from '../helpers';

function problem(seed) {
  const random = stream(seed, 'examples');
  const examples = filled(40, () => ({
    x: filled(3, () => random.integer(8)),
    y: random.integer(2),
  }));
  return { examples, weights: examples.map(() => random.uniform()), random };
}

test.each(SEEDS)('a stump has the least weighted Gini impurity of any cut (seed %i)', (seed) => {
  const { examples, weights } = problem(seed);
  const gini = ({ feature, threshold }) =>
    sum([true, false], (side) => {
      const own = examples.map(({ x }, i) => (x[feature] <= threshold === side ? weights[i] : 0));
      const share = sum(own, (weight, i) => weight * examples[i].y) / sum(own);
      return sum(own) * (1 - share ** 2 - (1 - share) ** 2);
    });
  const cuts = filled(21, (i) => ({ feature: i % 3, threshold: Math.floor(i / 3) }));
  expect(gini(treeGrower(examples)({ depth: 1, weights }))).toBeCloseTo(
    Math.min(...cuts.map(gini)),
    10,
  );
});

test.each(SEEDS)('whole weights act as repeated rows (seed %i)', (seed) => {
  const { examples, random } = problem(seed);
  const weights = examples.map(() => random.integer(3));
  const repeated = examples.flatMap((example, i) => filled(weights[i], () => example));
  expect(treeGrower(examples)({ depth: 4, weights })).toEqual(treeGrower(repeated)({ depth: 4 }));
});

test.each(SEEDS)('each point lies in one leaf box, even on a threshold (seed %i)', (seed) => {
  const { examples, random } = problem(seed);
  const tree = treeGrower(examples)({ depth: 4 });
  const boxes = leafBoxes(tree, everywhere(3));
  expect([boxes.length, depthOf(tree)]).toEqual([leafCount(tree), 4]);
  for (const x of filled(100, () => filled(3, () => random.integer(16) / 2))) {
    const holding = boxes.filter(({ low, high }) => x.every((v, f) => low[f] < v && v <= high[f]));
    expect(holding.map(({ value }) => value)).toEqual([predict(tree, x)]);
  }
});

test('a tree asks only about the features that it is offered', () => {
  const tree = treeGrower(problem(1).examples)({ depth: 3, features: () => [2] });
  expect(new Set(splitsOf(tree).map(({ feature }) => feature))).toEqual(new Set([2]));
});

test('cuts fall midway, and rows that cannot be parted share a leaf', () => {
  const grow = treeGrower(
    [
      [1, 0],
      [3, 0],
      [3, 1],
      [3, 1],
      [3, 1],
    ].map(([x, y]) => ({ x: [x], y })),
  );
  expect(grow({ depth: 5 })).toEqual({ feature: 0, threshold: 2, left: 0, right: 0.75 });
  expect(grow({ depth: 5, leaf: Math.round }).right).toBe(1);
});
