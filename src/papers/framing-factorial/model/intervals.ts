/** A coefficient and its standard error. */
export interface Estimate {
  value: number;
  error: number;
}

export type Span = [low: number, high: number];

/** A value with its Wald intervals. */
export interface Intervals {
  value: number;
  ci90: Span;
  ci95: Span;
}

/** How many standard errors each interval reaches to either side. */
export const Z = { ci90: 1.644854, ci95: 1.959964 };

export function intervals({ value, error }: Estimate, unit = (b: number): number => b): Intervals {
  const span = (z: number): Span => [unit(value - z * error), unit(value + z * error)];
  return { value: unit(value), ci90: span(Z.ci90), ci95: span(Z.ci95) };
}

/** The odds ratio that a logistic coefficient stands for. */
export const oddsRatio = (effect: Estimate): Intervals => intervals(effect, Math.exp);
