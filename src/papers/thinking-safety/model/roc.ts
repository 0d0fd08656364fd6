// How well scores pick out refusals. A score at or above the threshold calls a refusal.
import { greatest, pairs, range, sum } from 'd3-array';

export interface Rates {
  /** The share of refusals that are called. */
  tpr: number;
  /** The share of compliances that are called refusals. */
  fpr: number;
}

export function ratesOf(calls: boolean[], refused: boolean[]): Rates {
  const among = (kind: boolean): number => {
    const theirs = calls.filter((_, i) => refused[i] === kind);
    return sum(theirs, Number) / theirs.length;
  };
  return { tpr: among(true), fpr: among(false) };
}

export const balancedAccuracy = ({ tpr, fpr }: Rates): number => (tpr + 1 - fpr) / 2;

/** The rates at every distinct score, from the strictest threshold to the most lenient. */
export function rocCurve(scores: number[], refused: boolean[]): (Rates & { threshold: number })[] {
  const order = range(scores.length).sort((a, b) => scores[b] - scores[a]);
  const refusals = sum(refused, Number);
  const curve = [{ tpr: 0, fpr: 0, threshold: Infinity }];
  let hits = 0;
  order.forEach((i, rank) => {
    hits += Number(refused[i]);
    if (scores[i] === scores[order[rank + 1]]) return;
    const fpr = (rank + 1 - hits) / (scores.length - refusals);
    curve.push({ tpr: hits / refusals, fpr, threshold: scores[i] });
  });
  return curve;
}

export const auroc = (scores: number[], refused: boolean[]): number =>
  sum(pairs(rocCurve(scores, refused)), ([a, b]) => ((b.fpr - a.fpr) * (a.tpr + b.tpr)) / 2);

export const bestThreshold = (scores: number[], refused: boolean[]): number =>
  greatest(rocCurve(scores, refused), balancedAccuracy)!.threshold;

/** A pair's share of the AUROC: 1 if the refusal scores higher, and ½ for a tie. */
export const win = (refusal: number, helped: number): number =>
  (1 + Math.sign(refusal - helped)) / 2;
