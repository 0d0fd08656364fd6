import { sum } from 'd3-array';
import { filled, type Vector } from './linear';

/** The question "is x[feature] ≤ threshold?". */
export interface Test {
  feature: number;
  threshold: number;
}

/** Inputs that pass the test go left. */
export interface Split extends Test {
  left: Tree;
  right: Tree;
}

/** A leaf is just the value that it outputs. */
export type Tree = number | Split;

/** The inputs with low < x ≤ high in every feature. */
export interface Region {
  low: Vector;
  high: Vector;
}

export interface Example {
  x: Vector;
  y: 0 | 1;
}

export const isLeaf = (tree: Tree): tree is number => typeof tree === 'number';

export function predict(tree: Tree, x: Vector): number {
  while (!isLeaf(tree)) tree = x[tree.feature] <= tree.threshold ? tree.left : tree.right;
  return tree;
}

export const leafCount = (tree: Tree): number =>
  isLeaf(tree) ? 1 : leafCount(tree.left) + leafCount(tree.right);

export const depthOf = (tree: Tree): number =>
  isLeaf(tree) ? 0 : 1 + Math.max(depthOf(tree.left), depthOf(tree.right));

export const splitsOf = (tree: Tree): Split[] =>
  isLeaf(tree) ? [] : [tree, ...splitsOf(tree.left), ...splitsOf(tree.right)];

/** Its bounds are infinite, which JSON cannot carry: give a finite region for boxes that ship. */
export const everywhere = (features: number): Region => ({
  low: filled(features, () => -Infinity),
  high: filled(features, () => Infinity),
});

/** The parts of a region that pass and fail a test. An empty part is undefined. */
export function divide(
  { low, high }: Region,
  { feature, threshold }: Test,
): [Region | undefined, Region | undefined] {
  if (threshold >= high[feature]) return [{ low, high }, undefined];
  if (threshold <= low[feature]) return [undefined, { low, high }];
  return [
    { low, high: high.with(feature, threshold) },
    { low: low.with(feature, threshold), high },
  ];
}

/** The leaves that a region can reach, from left to right, each with its part of the region. */
export function leafBoxes(tree: Tree, region: Region): (Region & { value: number })[] {
  if (isLeaf(tree)) return [{ low: region.low, high: region.high, value: tree }];
  const [left, right] = divide(region, tree);
  return [
    ...(left ? leafBoxes(tree.left, left) : []),
    ...(right ? leafBoxes(tree.right, right) : []),
  ];
}

export interface Growth {
  depth: number;
  /** One per example, and 1 each by default. A bootstrap sample is a list of counts. */
  weights?: Vector;
  /** Asked at each node for the features that it may split on. By default, all of them. */
  features?: () => number[];
  /** What a leaf outputs, given the weighted share of 1s in it. By default, that share. */
  leaf?: (share: number) => number;
}

/** Splits this close, as a share of the node's weight, are tied, and the first one wins. */
const TIE = 1e-12;

/** Half of a side's Gini impurity, times its weight. */
const impurity = (ones: number, total: number): number =>
  total > 0 ? (ones * (total - ones)) / total : 0;

/**
 * Sorts the examples once, and returns a function that grows greedy trees on them by weighted Gini
 * impurity. Thresholds lie midway between neighbouring values. A node with both labels is split
 * whenever it can be, even if that gains nothing.
 */
export function treeGrower(examples: Example[]): (growth: Growth) => Tree {
  const all = examples[0].x.map((_, feature) => feature);
  const columns = all.map((feature) => examples.map(({ x }) => x[feature]));
  const sorted = columns.map((column) =>
    column.map((_, row) => row).sort((a, b) => column[a] - column[b]),
  );

  return ({
    depth,
    weights = examples.map(() => 1),
    features = () => all,
    leaf = (share) => share,
  }) => {
    /** `orders` lists the node's rows once per feature, sorted by that feature. */
    function grow(orders: number[][], levels: number): Tree {
      const total = sum(orders[0], (row) => weights[row]);
      const ones = sum(orders[0], (row) => weights[row] * examples[row].y);
      if (!levels || ones === 0 || ones === total) return leaf(ones / total);

      let [best, least]: [Test | undefined, number] = [undefined, Infinity];
      for (const feature of features()) {
        const [rows, column] = [orders[feature], columns[feature]];
        let [leftOnes, leftTotal] = [0, 0];
        for (let i = 0; i < rows.length - 1; i++) {
          leftOnes += weights[rows[i]] * examples[rows[i]].y;
          leftTotal += weights[rows[i]];
          if (column[rows[i]] === column[rows[i + 1]]) continue;
          const cost = impurity(leftOnes, leftTotal) + impurity(ones - leftOnes, total - leftTotal);
          if (cost >= least - TIE * total) continue;
          least = cost;
          best = { feature, threshold: (column[rows[i]] + column[rows[i + 1]]) / 2 };
        }
      }
      if (!best) return leaf(ones / total);

      const { feature, threshold } = best;
      const [left, right] = [true, false].map((passes) =>
        grow(
          orders.map((rows) => rows.filter((row) => columns[feature][row] <= threshold === passes)),
          levels - 1,
        ),
      );
      return { feature, threshold, left, right };
    }
    return grow(
      sorted.map((rows) => rows.filter((row) => weights[row] > 0)),
      depth,
    );
  };
}
