// Mixtures of equally wide Gaussians in the plane, for which flows and diffusions are exact.
import { filled, zeros } from './linear';
import { stream } from './random';

export type Pair = [number, number];

export interface Mixture {
  centres: Pair[];
  logWeights: number[];
}

/** The weights need not add up to 1. Some may be zero, but not all. */
export const mixtureOf = (centres: Pair[], weights: number[]): Mixture => ({
  centres,
  logWeights: weights.map(Math.log),
});

/**
 * The centre to expect behind a noisy point x, when x is `a` times a centre plus Gaussian noise of
 * variance `V` on each axis. V includes the components' own spread.
 */
export function posteriorCentre(
  { centres, logWeights }: Mixture,
  x: Pair,
  a: number,
  V: number,
): Pair {
  const logits = zeros(centres.length);
  // Log-sum-exp: late in a run, every term would otherwise round to zero.
  let top = -Infinity;
  for (let c = 0; c < centres.length; c++) {
    const distance = (x[0] - a * centres[c][0]) ** 2 + (x[1] - a * centres[c][1]) ** 2;
    logits[c] = logWeights[c] - distance / (2 * V);
    top = Math.max(top, logits[c]);
  }
  let total = 0;
  const sum: Pair = [0, 0];
  for (let c = 0; c < centres.length; c++) {
    const responsibility = Math.exp(logits[c] - top);
    total += responsibility;
    sum[0] += responsibility * centres[c][0];
    sum[1] += responsibility * centres[c][1];
  }
  return [sum[0] / total, sum[1] / total];
}

/** Of centres equally near, the first. */
export function nearestCentre(centres: Pair[], [x, y]: Pair): { index: number; distance: number } {
  const distances = centres.map((centre) => Math.hypot(x - centre[0], y - centre[1]));
  const distance = Math.min(...distances);
  return { index: distances.indexOf(distance), distance };
}

/** Draws from N(0, I). Asking for more leaves the earlier ones as they were. */
export function startingNoise(seed: number, count: number): Pair[] {
  const { normal } = stream(seed, 'starting noise');
  return filled(count, () => [normal(), normal()]);
}
