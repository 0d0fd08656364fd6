import { filled, zeros } from '../../../math/linear';
import { stream } from '../../../math/random';
import {
  isLeaf,
  leafBoxes,
  predict,
  treeGrower,
  type Example,
  type Tree,
} from '../../../math/trees';
import { EVERYONE, records, RECORDS, SIDE, type Applicant } from './applicants';
import type { Jury } from './robustness';

/** Leaves hold whole percentages, so that sums are exact and every engine agrees on a tie. */
export type Forest = Tree[];
export const TREES = 50;
const DEPTH = 4;

/** Moves each threshold midway between two whole numbers, which changes no applicant's leaf. */
const aligned = (tree: Tree): Tree =>
  isLeaf(tree)
    ? tree
    : {
        feature: tree.feature,
        threshold: Math.floor(tree.threshold) + 0.5,
        left: aligned(tree.left),
        right: aligned(tree.right),
      };

/** Each `name` draws its own resamplings of the examples. */
export function forestOf(examples: Example[], seed: number, name: string): Forest {
  const grow = treeGrower(examples);
  return filled(TREES, (tree) => {
    const random = stream(seed, `tree ${name} ${tree}`);
    const weights = zeros(RECORDS);
    for (let i = 0; i < RECORDS; i++) weights[random.integer(RECORDS)]++;
    return aligned(
      grow({
        depth: DEPTH,
        weights,
        features: () => [random.integer(2)],
        leaf: (share) => Math.round(100 * share),
      }),
    );
  });
}

/** Round 0 is today's forest. Each later round is a retraining, on records of its own. */
export const growForest = (seed: number, round = 0, shift = 0): Forest =>
  forestOf(records(seed, round, shift), seed, String(round));

/** Each tree's score for one applicant, from 0 to 1. */
export const outputsAt = (forest: Forest, at: Applicant): number[] =>
  forest.map((tree) => predict(tree, at) / 100);

/** The total over all trees of `f(output)`, for every applicant, in one sweep. */
function totals(forest: Forest, f: (percent: number) => number): (at: Applicant) => number {
  const stride = SIDE + 2;
  const table = new Int32Array(stride * stride);
  // Each leaf marks only its four corners; running sums then fill the boxes in.
  for (const { low, high, value } of forest.flatMap((tree) => leafBoxes(tree, EVERYONE))) {
    const [left, bottom, right, top] = [...low, ...high].map(Math.ceil);
    table[left * stride + bottom] += f(value);
    table[left * stride + top] -= f(value);
    table[right * stride + bottom] -= f(value);
    table[right * stride + top] += f(value);
  }
  for (let i = stride + 1; i < table.length; i++) table[i] += table[i - 1];
  for (let i = stride; i < table.length; i++) table[i] += table[i - stride];
  return (at) => table[at[0] * stride + at[1]];
}

/** Looks up the mean and spread of the trees' outputs, without walking a tree. */
export function poll(forest: Forest): (at: Applicant) => Jury {
  const sums = totals(forest, (percent) => percent);
  const squares = totals(forest, (percent) => percent ** 2);
  const whole = 100 * forest.length;
  return (at) => ({
    mean: sums(at) / whole,
    spread: Math.sqrt(forest.length * squares(at) - sums(at) ** 2) / whole,
  });
}
