import { mean, sum } from 'd3-array';
import { addScaled, zeros, type Vector } from '../../../math/linear';
import type { Outcome } from './ranking';

/** U, the users' utility: all the clicks that the items get. */
export const utility = (impact: Vector): number => sum(impact);

/** G, the Nash social welfare: the geometric mean of the impacts. */
export const welfare = (impact: Vector): number => Math.exp(mean(impact, Math.log)!);

/** Σ share · vector */
export function blend(vectors: Vector[], shares: Vector): Vector {
  const total = zeros(vectors[0].length);
  vectors.forEach((vector, j) => addScaled(total, vector, shares[j]));
  return total;
}

/** The outcome of a policy that picks among others at random, by default evenly. */
export function mix(
  outcomes: Outcome[],
  shares = outcomes.map(() => 1 / outcomes.length),
): Outcome {
  const part = (name: keyof Outcome): Vector =>
    blend(
      outcomes.map((one) => one[name]),
      shares,
    );
  return { impact: part('impact'), exposure: part('exposure') };
}

/** Which items fall short of a benchmark, by more than the solver's tolerance. */
export const shortOf = (impact: Vector, benchmark: Vector): boolean[] =>
  impact.map((own, i) => own < 0.999 * benchmark[i]);

export const scaled = (impact: Vector, factor: number): Vector => impact.map((own) => own * factor);
