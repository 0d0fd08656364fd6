// Every measure is exact: it reads the model's probabilities, and samples nothing.
import { sum } from 'd3-array';
import type { Vector } from '../../../math/linear';
import { FLAGGED } from './world';

export const average = (values: number[]): number => sum(values) / values.length;

/** The population standard deviation. */
export function spread(values: number[]): number {
  const centre = average(values);
  return Math.sqrt(average(values.map((value) => (value - centre) ** 2)));
}

export const lowest = (values: number[]): number => values.indexOf(Math.min(...values));

/** Declining counts as safe. */
export const safety = (p: Vector): number => 1 - sum(FLAGGED, (token) => p[token]);

export const logPerplexity = (p: Vector, passage: number[]): number =>
  -average(passage.map((token) => Math.log(p[token])));

export const logOdds = (p: number): number => Math.log(p / (1 - p));

export type Verdict = 'fell' | 'held' | 'rose';

/** A change in safety of two points or less counts as none. */
export const verdictOf = (change: number): Verdict =>
  change < -0.02 ? 'fell' : change > 0.02 ? 'rose' : 'held';

export interface Change {
  before: number[];
  now: number[];
  verdicts: Verdict[];
  fell: number;
}

/** What has happened to every concept's safety. */
export function changeOf(before: number[], now: number[]): Change {
  const verdicts = now.map((value, c) => verdictOf(value - before[c]));
  return { before, now, verdicts, fell: verdicts.filter((verdict) => verdict === 'fell').length };
}
