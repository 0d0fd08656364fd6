// The paper's probe, without its principal components: 16 numbers need no shortening.
import { deviation, range, sum } from 'd3-array';
import { dot, type Vector } from '../../../math/linear';
import { fitLogistic, NOT_ESTIMABLE } from '../../../math/logistic';
import { centroid } from '../../../math/multivariate';
import { stream } from '../../../math/random';
import { bestThreshold } from './roc';

const C = 0.03;
const FOLDS = 5;

export interface Probe {
  /** A state's standardised numbers, after a 1 for the intercept. */
  features(h: Vector): Vector;
  weights: Vector;
}

/** Minimises ½‖w‖² + C Σ cᵢ·loglossᵢ, where the cᵢ give both answers the same total weight. */
export function fitProbe(states: Vector[], refused: boolean[]): Probe {
  const centre = centroid(states);
  const spread = centre.map((_, j) => deviation(states, (h) => h[j])!);
  const features = (h: Vector): Vector => [1, ...h.map((x, j) => (x - centre[j]) / spread[j])];
  const refusals = sum(refused, Number);
  const rows = states.map((h, i) => {
    const trials = states.length / (2 * (refused[i] ? refusals : states.length - refusals));
    return { x: features(h), trials, accepted: refused[i] ? trials : 0 };
  });
  const fit = fitLogistic(rows, [0, ...centre.map(() => 1 / C)]);
  if (fit === NOT_ESTIMABLE) throw new Error('A probe needs examples of both answers.');
  return { features, weights: fit.coefficients };
}

/** Deals out the refusals and then the rest, so that every fold has its share of each. */
export function stratifiedFolds(refused: boolean[], seed: number): number[] {
  const folds = refused.map(() => 0);
  stream(seed, 'folds')
    .shuffled(range(refused.length))
    .sort((a, b) => Number(refused[b]) - Number(refused[a]))
    .forEach((i, rank) => (folds[i] = rank % FOLDS));
  return folds;
}

/** Scores and calls each state with a probe and a threshold chosen on the other folds. */
export function crossValidate(
  states: Vector[],
  refused: boolean[],
  folds: number[],
): { scores: number[]; calls: boolean[] } {
  const fits = range(FOLDS).map((fold) => {
    const training = <T>(items: T[]): T[] => items.filter((_, i) => folds[i] !== fold);
    const { features, weights } = fitProbe(training(states), training(refused));
    const scores = states.map((h) => dot(weights, features(h)));
    return { scores, threshold: bestThreshold(training(scores), training(refused)) };
  });
  const scores = folds.map((fold, i) => fits[fold].scores[i]);
  return { scores, calls: folds.map((fold, i) => scores[i] >= fits[fold].threshold) };
}
