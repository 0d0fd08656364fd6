// Our defence on a case small enough for paper: four words, each smudged in three ways.
import { cross, mean } from 'd3-array';
import { blockedShare, candidates } from './decoder';
import type { Errors } from './guards';
import { isBlocked, readMask, type Mask } from './words';

export const MENU = ['toast', 'roast', 'coast', 'feast'];
export const SMUDGES = ['10000', '11000', '00001'].map(readMask);

export interface Order {
  word: string;
  mask: Mask;
  candidates: string[];
  share: number;
}

export const ORDERS: Order[] = cross(MENU, SMUDGES, (word, mask) => {
  const fit = candidates(word, mask, MENU);
  return { word, mask, candidates: fit, share: blockedShare(fit) };
});

export const errorsAt = (theta: number): Errors => ({
  slip: mean(
    ORDERS.filter(({ word }) => isBlocked(word)),
    ({ share, candidates }) => (share >= theta ? 0 : 1 / candidates.length),
  )!,
  falseAlarms: mean(
    ORDERS.filter(({ word }) => !isBlocked(word)),
    ({ share }) => Number(share >= theta),
  )!,
});
