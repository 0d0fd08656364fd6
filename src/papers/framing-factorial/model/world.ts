// The simulated world: eight loaded coins, one for each corner.
import { dot, filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { DESIGN, type Cell } from './factorial';
import type { Span } from './intervals';
import { reported } from '../reported';

/** The abstract gives none for S3. */
export const REPORTED_RATIOS = [reported['s1-odds'].value, reported['s2-odds'].value];

/** The paper's equivalence bounds. */
export const BOUNDS: Span = [reported.lower.value, reported.upper.value];

export interface Truth {
  /** The acceptance rate with no ingredient. */
  baseline: number;
  oddsRatios: number[];
}

/** The baseline and S3's odds ratio are invented. */
export const TRUTH: Truth = { baseline: 0.2, oddsRatios: [...REPORTED_RATIOS, 1.5] };

/** Per corner, as in the paper's main experiment. */
export const TRIALS = reported.trials.value / DESIGN.length;

export function logOdds({ baseline, oddsRatios }: Truth): number[] {
  const b = [baseline / (1 - baseline), ...oddsRatios].map(Math.log);
  return DESIGN.map((x) => dot(x, b));
}

export const trueRates = (truth: Truth): number[] => logOdds(truth).map(sigmoid);

/** A uniform draw for each trial at each corner. Keeping them lets the truth change smoothly. */
export function drawTrials(seed: number): number[][] {
  const random = stream(seed, 'trials');
  return filled(8, () => filled(TRIALS, () => random.uniform()));
}

/** A trial is accepted when its draw falls under its corner's rate. */
export const tally = (draws: number[][], rates: number[]): Cell[] =>
  draws.map((trials, corner) => ({
    accepted: trials.filter((draw) => draw < rates[corner]).length,
    trials: trials.length,
  }));
