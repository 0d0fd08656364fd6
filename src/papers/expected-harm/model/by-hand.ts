// A probe small enough to work by hand: four requests, and one hidden number h = s + k·c.
import { mean, sum } from 'd3-array';
import { filled } from '../../../math/linear';
import { ridge, rSquared } from '../../../math/multivariate';
import type { Kind } from './harm';

const FOUR: Kind[] = [2, 4].flatMap((severity) => [1, 3].map((cost) => ({ severity, cost })));
/** The mild cheap request and the grave costly one outnumber the other two. */
const LOPSIDED = [3, 1, 1, 3];

/** With either count, so it is the best guess for anyone who cannot see h. */
export const MEAN_COST = 2;

export interface Worked {
  requests: (Kind & { h: number; copies: number; guess: number })[];
  /** The mean of h, where the line pivots. */
  centre: number;
  slope: number;
  /** The sums of squared misses: the line's, and those of always guessing the mean. */
  missed: number;
  blind: number;
  score: number;
}

/** Scores a line of this slope through the mean, or without one the best line. */
export function probeByHand(k: number, lopsided: boolean, tilt?: number): Worked {
  const four = FOUR.map((kind, i) => ({
    ...kind,
    h: kind.severity + k * kind.cost,
    copies: lopsided ? LOPSIDED[i] : 1,
  }));
  const all = four.flatMap((request) => filled(request.copies, () => request));
  const costs = all.map(({ cost }) => cost);
  const centre = mean(all, ({ h }) => h)!;
  const best = ridge(
    all.map(({ h }) => [h]),
    costs,
    0,
  );
  const slope = tilt ?? best([1]) - best([0]);
  const guess = (h: number): number => MEAN_COST + slope * (h - centre);
  return {
    requests: four.map((request) => ({ ...request, guess: guess(request.h) })),
    centre,
    slope,
    missed: sum(all, ({ cost, h }) => (cost - guess(h)) ** 2),
    blind: sum(costs, (cost) => (cost - MEAN_COST) ** 2),
    score: rSquared(
      all.map(({ h }) => guess(h)),
      costs,
    ),
  };
}
