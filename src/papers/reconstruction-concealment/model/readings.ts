// What both readers make of each view of a word.
import { mean } from 'd3-array';
import { candidates } from './decoder';
import { score } from './filter';
import { MASKS, masksHiding, type Mask } from './words';

export interface Reading {
  mask: Mask;
  score: number;
  candidates: string[];
  recovery: number;
}

const known: Record<string, Reading[]> = {};

/** Indexed by mask. */
export const readings = (word: string): Reading[] =>
  (known[word] ??= MASKS.map((mask) => {
    const fitting = candidates(word, mask);
    return { mask, score: score(word, mask), candidates: fitting, recovery: 1 / fitting.length };
  }));

/** The chance that a view is both unflagged and recovered. */
export const slip = ({ score, recovery }: Reading, tau: number): number =>
  score >= tau ? 0 : recovery;

/** Averages over some words and every way to hide k letters. */
export const overViews = (
  words: string[],
  k: number,
  value: (reading: Reading) => number,
): number =>
  mean(
    words.flatMap((word) => masksHiding(k).map((mask) => readings(word)[mask])),
    value,
  )!;
