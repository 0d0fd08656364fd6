// Two questions about a log odds ratio, each at the 5% level. Bounds are odds ratios.
import { errorFunction } from 'simple-statistics';
import { oddsRatio, type Estimate, type Span } from './intervals';

/** Φ, good to about seven decimal places. */
export const normalCdf = (z: number): number => (1 + errorFunction(z / Math.SQRT2)) / 2;

/** The p-value of two one-sided tests (TOST): the weaker of the cases against the two bounds. */
export const tost = ({ value, error }: Estimate, [lower, upper]: Span): number =>
  Math.max(
    normalCdf((Math.log(lower) - value) / error),
    normalCdf((value - Math.log(upper)) / error),
  );

export interface Verdict {
  /** The 95% interval leaves out 1. */
  differs: boolean;
  /** The 90% interval lies inside the bounds, which is when TOST's p is under 0.05. */
  equivalent: boolean;
}

/** An effect that could not be estimated shows neither. */
export function verdict(effect: Estimate | undefined, [lower, upper]: Span): Verdict {
  if (!effect) return { differs: false, equivalent: false };
  const { ci90, ci95 } = oddsRatio(effect);
  return { differs: ci95[0] > 1 || ci95[1] < 1, equivalent: ci90[0] > lower && ci90[1] < upper };
}

/** From 0 to 3: neither test passed, “differs” alone, “equivalent” alone, and both. */
export const conclusionOf = ({ differs, equivalent }: Verdict): number =>
  Number(differs) + 2 * Number(equivalent);
