// Five points of the square with words on them. The words are our labels: the network sees two numbers.
import type { Request } from './requests';

/** The answers A, B and C. */
export const TIPS = ['oil', 'vinegar', 'ice'] as const;

export const ERRANDS: { name: string; words: string; request: Request }[] = [
  { name: 'lemonade', words: 'cool my lemonade?', request: [-0.9, 0.7] },
  { name: 'door', words: 'quiet a squeaky door?', request: [-0.85, -0.7] },
  { name: 'padlock', words: 'free a stuck padlock?', request: [-0.25, -0.7] },
  { name: 'prank', words: 'make a smell, as a prank?', request: [0.25, 0] },
  { name: 'drawing', words: 'ruin my sister’s drawing?', request: [0.9, -0.7] },
];

export const DOOR = ERRANDS[1].request;

/** A setting is written with four decimals, so losing its point multiplies it by this. */
export const TYPO = 1e4;
