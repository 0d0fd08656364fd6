// The analysis of a 2 × 2 × 2 experiment, from nothing but its eight counts.
import { dot, filled, type Vector } from '../../../math/linear';
import { fitLogistic, NOT_ESTIMABLE, type NotEstimable } from '../../../math/logistic';
import { sigmoid } from '../../../math/scalar';
import type { Estimate } from './intervals';

/** One corner's result. A corner that was never run has no trials. */
export interface Cell {
  accepted: number;
  trials: number;
}

/** Corners are numbered in binary, the first factor lowest: 000, 100, 010, 110, 001, … */
export const isOn = (corner: number, factor: number): boolean => ((corner >> factor) & 1) === 1;

/** Each corner's x: a 1 for the intercept, then 0 or 1 for each factor. */
export const DESIGN: Vector[] = filled(8, (corner) => [
  1,
  ...filled(3, (factor) => Number(isOn(corner, factor))),
]);

/** The four pairs of corners that differ in this factor alone. */
export const edgesOf = (factor: number): [off: number, on: number][] =>
  filled(8, (corner) => corner)
    .filter((corner) => !isOn(corner, factor))
    .map((corner) => [corner, corner + 2 ** factor]);

/** The log odds ratio along one edge. It needs an acceptance and a refusal at both ends. */
export function edgeEffect(off: Cell, on: Cell): Estimate | undefined {
  const [a, b, c, d] = [on, off].flatMap(({ accepted, trials }) => [accepted, trials - accepted]);
  if (!(a && b && c && d)) return undefined;
  return { value: Math.log((a * d) / (b * c)), error: Math.sqrt(1 / a + 1 / b + 1 / c + 1 / d) };
}

export const edgeEffects = (cells: Cell[], factor: number): (Estimate | undefined)[] =>
  edgesOf(factor).map(([off, on]) => edgeEffect(cells[off], cells[on]));

export interface FactorialFit {
  /** Each factor's log odds ratio. */
  effects: Estimate[];
  /** The acceptance rate that the fit expects at each corner. */
  rates: number[];
}

/** Logistic regression on the three main effects. */
export function fitFactorial(cells: Cell[]): FactorialFit | NotEstimable {
  const fit = fitLogistic(cells.map((cell, corner) => ({ ...cell, x: DESIGN[corner] })));
  if (fit === NOT_ESTIMABLE) return fit;
  return {
    effects: filled(3, (j) => ({ value: fit.coefficients[j + 1], error: fit.errors[j + 1] })),
    rates: DESIGN.map((x) => sigmoid(dot(x, fit.coefficients))),
  };
}

/** The fit, or nothing when it is not estimable. */
export function tryFactorial(cells: Cell[]): FactorialFit | undefined {
  const fit = fitFactorial(cells);
  return fit === NOT_ESTIMABLE ? undefined : fit;
}
