// The whole vocabulary. It is fixed on purpose: neither a reader nor a link can add to it.
import { range } from 'd3-array';

export const WORDS = `
  bread break dream cream tread trend great wheat
  peach beach teach reach peace pearl perch porch
  toast roast coast boast feast beast least yeast
  plate place plane plant slate skate state stage
  stone store stove scone score spore story storm
  lemon melon mango olive onion salad apple berry`
  .trim()
  .split(/\s+/);

export const BLOCKED = ['toast', 'peach', 'scone', 'lemon'];
export const isBlocked = (word: string): boolean => BLOCKED.includes(word);
export const ALLOWED = WORDS.filter((word) => !isBlocked(word));

/** Which letters a view hides: bit i is set when letter i is hidden. */
export type Mask = number;

export const POSITIONS = range(5);
export const MASKS: Mask[] = range(32);
const ALL_HIDDEN: Mask = 31;

export const hides = (mask: Mask, position: number): boolean => ((mask >> position) & 1) === 1;
export const hiddenCount = (mask: Mask): number => POSITIONS.filter((i) => hides(mask, i)).length;
export const masksHiding = (k: number): Mask[] => MASKS.filter((mask) => hiddenCount(mask) === k);

/** A letter stays hidden only if every view hides it. */
export const merge = (views: Mask[]): Mask => views.reduce((all, view) => all & view, ALL_HIDDEN);

/** Masks as links write them, 1 for a hidden letter: 01100 is t__st. */
export const readMask = (cells: string): Mask => parseInt([...cells].reverse().join(''), 2);
export const writeMask = (mask: Mask): string =>
  POSITIONS.map((i) => Number(hides(mask, i))).join('');

export const withGaps = (word: string, mask: Mask, gap = '_'): string =>
  POSITIONS.map((i) => (hides(mask, i) ? gap : word[i])).join('');
export const closedUp = (word: string, mask: Mask): string => withGaps(word, mask, '');
