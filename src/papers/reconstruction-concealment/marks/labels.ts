import { withGaps, type Mask } from '../model/words';

/** Neighbouring underscores would run together. */
export const spaced = (word: string, mask: Mask): string => [...withGaps(word, mask)].join(' ');

export const wordsFit = (count: number): string =>
  count === 1 ? '1 word fits' : `${count} words fit`;
