// Carathéodory's reduction: the same impacts from no more profiles than there are items.
import { sum } from 'd3-array';
import { addScaled, filled, zeros, type Vector } from '../../../math/linear';
import { ranker, type Market } from './ranking';
import type { Solution } from './solver';

export interface Mixture {
  /** Each holds one list for each user. */
  profiles: number[][][];
  impacts: Vector[];
  shares: Vector;
}

/** A solution written out as tables of lists, with repeats merged, in order of first use. */
export function mixtureOf(market: Market, { sequence, shares }: Solution): Mixture {
  const { rank, profile } = ranker(market);
  const mixture: Mixture = { profiles: [], impacts: [], shares: [] };
  const seen = new Map<string, number>();
  sequence.forEach((prices, t) => {
    const { impact } = rank(prices);
    const lists = profile();
    const key = lists.join();
    if (!seen.has(key)) {
      seen.set(key, seen.size);
      mixture.profiles.push(lists);
      mixture.impacts.push(impact);
      mixture.shares.push(0);
    }
    mixture.shares[seen.get(key)!] += shares[t];
  });
  return mixture;
}

/** An a ≠ 0 with Σ aⱼ·vectorⱼ = 0, by elimination with full pivoting. It needs a spare vector. */
export function dependence(vectors: Vector[]): Vector {
  const rows = vectors[0].map((_, i) => vectors.map((vector) => vector[i]));
  const negligible = 1e-13 * Math.max(...rows.flat().map(Math.abs));
  const pivots = new Map<Vector, number>();
  while (pivots.size < rows.length) {
    let [top, column] = [undefined as Vector | undefined, 0];
    let largest = negligible;
    for (const row of rows.filter((one) => !pivots.has(one))) {
      row.forEach((value, j) => {
        if (Math.abs(value) > largest) [top, column, largest] = [row, j, Math.abs(value)];
      });
    }
    if (!top) break;
    for (const row of rows.filter((one) => one !== top)) {
      addScaled(row, top, -row[column] / top[column]);
      row[column] = 0;
    }
    pivots.set(top, column);
  }
  const bound = new Set(pivots.values());
  const free = vectors.findIndex((_, j) => !bound.has(j));
  const a = zeros(vectors.length);
  a[free] = 1;
  for (const [row, column] of pivots) a[column] = -row[free] / row[column];
  return a;
}

function normalised(shares: Vector): Vector {
  const total = sum(shares);
  return shares.map((share) => share / total);
}

/** The profiles still in use, least used first. */
const inUse = (shares: Vector): number[] =>
  filled(shares.length, (j) => j)
    .filter((j) => shares[j] > 0)
    .sort((a, b) => shares[a] - shares[b] || a - b);

/**
 * The shares before and after each removal. Every impact is multiplied by one factor κ ≥ 1, which
 * is 1 at an exact optimum.
 */
export function reduce({ impacts, shares }: Pick<Mixture, 'impacts' | 'shares'>): Vector[] {
  const n = impacts[0].length;
  const steps = [shares];
  for (let used = inUse(shares); used.length > n; used = inUse(steps.at(-1)!)) {
    const p = steps.at(-1)!.slice();
    const group = used.slice(0, n + 1);
    const found = dependence(group.map((j) => impacts[j]));
    const a = sum(found) < 0 ? found.map((value) => -value) : found;
    const room = group.map((j, k) => (a[k] > 0 ? p[j] / a[k] : Infinity));
    const theta = Math.min(...room);
    group.forEach((j, k) => (p[j] = room[k] === theta ? 0 : Math.max(0, p[j] - theta * a[k])));
    steps.push(normalised(p));
  }
  return steps;
}

/** The obvious way to shrink a mixture: keep the `count` most used profiles. */
export function heaviest(shares: Vector, count: number): Vector {
  const kept = new Set(inUse(shares).slice(-count));
  return normalised(shares.map((share, j) => (kept.has(j) ? share : 0)));
}

/** How many lists these profiles hold, when no user's list is stored twice. */
export const distinctLists = (profiles: number[][][]): number =>
  sum(profiles[0], (_, u) => new Set(profiles.map((lists) => lists[u].join())).size);
