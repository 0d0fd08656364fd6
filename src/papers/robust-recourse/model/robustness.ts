import { sum } from 'd3-array';
import { sigmoid } from '../../../math/scalar';

/** The trees' outputs at one point: their mean μ and population standard deviation σ. */
export interface Jury {
  mean: number;
  spread: number;
}

export type Discrepancy = 'chi-squared' | 'wasserstein';
export type Validity = (jury: Jury) => boolean;

export function juryOf(outputs: number[]): Jury {
  const mean = sum(outputs) / outputs.length;
  return { mean, spread: Math.sqrt(sum(outputs, (h) => (h - mean) ** 2) / outputs.length) };
}

/** The lowest mean that reweighting can reach within a chi-squared radius. */
export const worstMean = ({ mean, spread }: Jury, radius: number): number =>
  mean - Math.sqrt(radius) * spread;

/** The weights that reach it. If one is negative, `worstMean` is only a lower bound. */
export function worstWeights(outputs: number[], radius: number): number[] {
  const { mean, spread } = juryOf(outputs);
  // Equal outputs can leave a spread that is nothing but rounding error.
  const lean = spread > 1e-12 ? Math.sqrt(radius) / spread : 0;
  return outputs.map((h) => (1 - lean * (h - mean)) / outputs.length);
}

/** The chi-squared radius ε* at which an approval is lost. */
export const tolerance = ({ mean, spread }: Jury): number =>
  mean > 0.5 ? ((mean - 0.5) / spread) ** 2 : 0;

export const standard: Validity = ({ mean }) => mean > 0.5;

export function robust(discrepancy: Discrepancy, radius: number): Validity {
  if (discrepancy === 'chi-squared') return (jury) => worstMean(jury, radius) > 0.5;
  // The authors' code asks a forest for log-odds above ε.
  const passLine = sigmoid(radius);
  return ({ mean }) => mean > passLine;
}
