// Scoring a triplet by Δ_S + λΔ_T. Plain cosine is λ = 1.
import { mean, sum } from 'd3-array';
import { bisect } from '../../../math/bisect';
import { sigmoid } from '../../../math/scalar';
import type { Triplet } from './population';

export type Margin = [stance: number, wording: number];

export function split([anchor, preferred, other]: Triplet): Margin {
  const parts = anchor.map((value, i) => value * (preferred[i] - other[i]));
  return [sum(parts.slice(0, 2)), sum(parts.slice(2))];
}

export const isRight = ([stance, wording]: Margin, lambda: number): boolean =>
  stance + lambda * wording > 0;

export const accuracy = (margins: Margin[], lambda: number): number =>
  mean(margins, (margin) => Number(isRight(margin, lambda)))!;

/** The Bradley-Terry loss. */
export const loss = (margin: number): number => Math.log1p(Math.exp(-margin));

export const risk = (margins: Margin[], lambda: number, beta: number): number =>
  mean(margins, ([stance, wording]) => loss(beta * (stance + lambda * wording)))!;

export const SEARCHED = [-2, 3] as const;

/** Risk is convex in λ, so its least value is where its slope crosses zero, or at an end of the search. */
export function bestLambda(margins: Margin[], beta = 5): number {
  const slope = (lambda: number): number =>
    -sum(margins, ([stance, wording]) => wording * sigmoid(-beta * (stance + lambda * wording)));
  return bisect(slope, ...SEARCHED);
}
