// The attacker's side: what one more entry in a cell does for the spread of the pool.
import { sum } from 'd3-array';

const EPSILON = 1e-8;

const nLogN = (n: number): number => (n > 0 ? n * Math.log(n) : 0);

/** H = ln N − S/N, where N = Σ n and S = Σ n ln n. */
const entropyOf = (N: number, S: number): number => (N > 0 ? Math.log(N) - S / N : 0);

/** In nats, of counts or of probabilities. An empty pool has none. */
export const entropy = (counts: number[]): number => entropyOf(sum(counts), sum(counts, nLogN));

/** How many equally used cells would have the same entropy. */
export const effectiveCells = (counts: number[]): number => Math.exp(entropy(counts));

export const covered = (counts: number[]): number => counts.filter((n) => n > 0).length;

/** Δ for every cell. One more entry changes a single term of S, so each takes constant time. */
export function gains(counts: number[]): number[] {
  const [N, S] = [sum(counts), sum(counts, nLogN)];
  const now = entropyOf(N, S);
  return counts.map((n) => entropyOf(N + 1, S - nLogN(n) + nLogN(n + 1)) - now);
}

/** R_div for every cell: its gain as a share of the best on offer. */
export function coverageRewards(counts: number[]): number[] {
  const raw = gains(counts);
  const best = Math.max(0, ...raw);
  return raw.map((gain) => Math.max(0, gain / (best + EPSILON)));
}

/** Each cell's share p of the pool, and its surprise ln(1/p). The products add up to the entropy. */
export const surprises = (counts: number[]): { share: number; surprise: number }[] =>
  counts.map((n) => ({ share: n && n / sum(counts), surprise: n && Math.log(sum(counts) / n) }));
