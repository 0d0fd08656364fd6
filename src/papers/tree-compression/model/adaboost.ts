import { sum } from 'd3-array';
import type { Vector } from '../../../math/linear';
import { leafCount, predict, treeGrower, type Example, type Tree } from '../../../math/trees';

export interface Voter {
  tree: Tree;
  /** α */
  weight: number;
}

/** Discrete AdaBoost. It stops early at a perfect tree, or at one no better than chance. */
export function adaboost(examples: Example[], depth: number, rounds: number): Voter[] {
  const grow = treeGrower(examples);
  const ensemble: Voter[] = [];
  let weights = examples.map(() => 1 / examples.length);
  while (ensemble.length < rounds) {
    const tree = grow({ depth, weights, leaf: (share) => (share > 0.5 ? 1 : 0) });
    const wrong = examples.map(({ x, y }) => predict(tree, x) !== y);
    const error = sum(weights, (weight, row) => (wrong[row] ? weight : 0));
    if (error === 0) return [...ensemble, { tree, weight: 1 }];
    if (error >= 0.5) break;
    // Using the odds, and not exp(α), keeps the trees the same in every engine.
    const odds = (1 - error) / error;
    ensemble.push({ tree, weight: Math.log(odds) });
    const raised = weights.map((weight, row) => (wrong[row] ? weight * odds : weight));
    const total = sum(raised);
    weights = raised.map((weight) => weight / total);
  }
  return ensemble;
}

export const totalWeight = (ensemble: Voter[]): number => sum(ensemble, ({ weight }) => weight);
export const totalLeaves = (ensemble: Voter[]): number =>
  sum(ensemble, ({ tree }) => leafCount(tree));

/** The weighted share of the trees that answer 1. */
export const score = (ensemble: Voter[], x: Vector): number =>
  sum(ensemble, ({ tree, weight }) => weight * predict(tree, x)) / totalWeight(ensemble);
