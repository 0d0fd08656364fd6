import { range } from 'd3-array';
import { gammaln } from 'simple-statistics';

const logFactorials: number[] = [];
const logFactorial = (n: number): number => (logFactorials[n] ??= gammaln(n + 1));
const logChoose = (n: number, k: number): number =>
  logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** The chance that the first of two groups of n is dealt exactly k of `total` refusals. */
export const dealChance = (k: number, total: number, n: number): number =>
  Math.exp(logChoose(n, k) + logChoose(n, total - k) - logChoose(2 * n, total));

/**
 * Fisher's two-sided exact test of a against b, each out of n. With groups of one size, the splits
 * no likelier than this one are those at least as uneven, so no two probabilities need comparing.
 */
export function fisher(a: number, b: number, n: number): number {
  if (Math.abs(a - b) <= 1) return 1;
  const total = a + b;
  let tail = 0;
  for (let k = Math.max(0, total - n); k <= Math.min(a, b); k++) tail += dealChance(k, total, n);
  return 2 * tail;
}

export const LEVEL = 0.05;

/** Which tests pass Holm's correction. The smallest p-value goes first, and one failure ends it. */
export function holm(pValues: number[]): boolean[] {
  const passed = pValues.map(() => false);
  const order = range(pValues.length).sort((a, b) => pValues[a] - pValues[b]);
  for (const [rank, i] of order.entries()) {
    if (pValues[i] > LEVEL / (pValues.length - rank)) break;
    passed[i] = true;
  }
  return passed;
}
