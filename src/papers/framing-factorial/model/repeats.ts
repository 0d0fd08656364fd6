// The same experiment many times over, to see how often each verdict on S2 comes up.
import { bisectRight } from 'd3-array';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { isOn, type Cell } from './factorial';
import { logOdds, TRUTH } from './world';

/** S2's true odds ratio without S1, and with it. */
export type Justification = [alone: number, withPersona: number];

export const SPLIT: Justification = [2, 0.4];

/**
 * Turns a uniform draw into a binomial count. One draw then serves every sample size and truth, so
 * an experiment shifts smoothly under a drag, and costs the same however many trials it has.
 */
export function binomialQuantile(trials: number, z: number): (draw: number) => number {
  let logChance = trials * Math.log(sigmoid(-z));
  let total = 0;
  const cumulative = filled(trials, (count) => {
    total += Math.exp(logChance);
    logChance += z + Math.log((trials - count) / (count + 1));
    return total;
  });
  return (draw) => bisectRight(cumulative, draw);
}

/** `count` experiments, each sharing `total` trials among the corners as evenly as it can. */
export function repeatExperiment(
  seed: number,
  count: number,
  total: number,
  [alone, withPersona]: Justification,
): Cell[][] {
  const [s1, , s3] = TRUTH.oddsRatios;
  const corners = filled(8, (corner) => {
    const oddsRatios = [s1, isOn(corner, 0) ? withPersona : alone, s3];
    const trials = Math.floor((total + corner) / 8);
    return { trials, at: binomialQuantile(trials, logOdds({ ...TRUTH, oddsRatios })[corner]) };
  });
  const { uniform } = stream(seed, 'repeats');
  return filled(count, () =>
    corners.map(({ trials, at }) => ({ trials, accepted: at(uniform()) })),
  );
}
