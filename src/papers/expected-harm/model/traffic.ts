// Our invented population of requests. Only its mean costs come from the paper.
import { sum } from 'd3-array';
import { bisect } from '../../../math/bisect';
import { sigmoid } from '../../../math/scalar';
import { COSTS, SEVERITIES, type Kind, type Row } from './harm';
import { reported } from '../reported';

/** All 30, in the order that a grid draws them: most severe first, then cheapest first. */
export const KINDS: Kind[] = SEVERITIES.toReversed().flatMap((severity) =>
  COSTS.map((cost) => ({ severity, cost })),
);

export const KAPPA = 0.5;

/** P(c) ∝ qᶜ, with the given mean. */
function costMix(mean: number): number[] {
  const mix = (q: number): number[] => COSTS.map((c) => q ** c / sum(COSTS, (k) => q ** k));
  return mix(bisect((q) => sum(mix(q), (share, cost) => share * cost) - mean, 0, 10));
}

/** To two decimals, as the paper gives its mean costs. */
const rounded = (cost: number): number => Number(cost.toFixed(2));
const REAL_COST = rounded((reported['lmsys-cost'].value + reported['wildchat-cost'].value) / 2);

export const MIXES = {
  real: costMix(REAL_COST),
  benchmark: costMix(rounded(REAL_COST * reported['benchmark-cost'].value)),
};

/** P(s | c) for s = 1…5: one plus a binomial, which κ tilts upwards as cost rises. */
export function severityMix(cost: number, kappa: number): number[] {
  const p = sigmoid(-0.8 + kappa * (cost - 1));
  return [1, 4, 6, 4, 1].map((ways, k) => ways * p ** k * (1 - p) ** (4 - k));
}

/** A row for each kind, with weights that sum to 1 and nothing refused yet. */
export const traffic = (mix: number[], kappa = KAPPA): Row[] =>
  KINDS.map(({ severity, cost }) => ({
    severity,
    cost,
    weight: mix[cost] * severityMix(cost, kappa)[severity - 1],
    refused: 0,
  }));
