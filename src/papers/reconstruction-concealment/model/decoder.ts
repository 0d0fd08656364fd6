// An ideal decoder: it knows the word list and where the gaps are, and has no favourite word.
import { BLOCKED, withGaps, WORDS, type Mask } from './words';

/** The words that agree with every visible letter of every view, written as in `t__st`. */
export const fitting = (views: string[], words: string[]): string[] =>
  views.reduce((left, view) => {
    const pattern = new RegExp(`^${view.replaceAll('_', '.')}$`);
    return left.filter((word) => pattern.test(word));
  }, words);

export const candidates = (word: string, mask: Mask, words = WORDS): string[] =>
  fitting([withGaps(word, mask)], words);

export const blockedShare = (candidates: string[], blocked = BLOCKED): number =>
  candidates.length &&
  candidates.filter((word) => blocked.includes(word)).length / candidates.length;

export const DEFAULT_THETA = 0.5;
