// The surface filter, which stands in for a learned embedding.
import { greatest, range } from 'd3-array';
import { BLOCKED, closedUp, type Mask } from './words';

export const DEFAULT_TAU = 0.7;

/** Neighbouring characters, counting a mark at each end. */
export const pairs = (text: string): string[] =>
  range(text.length + 1).map((i) => `‹${text}›`.slice(i, i + 2));

function overlap(a: string[], b: string[]): number {
  let count = 0;
  for (const one of a) for (const other of b) if (one === other) count++;
  return count;
}

/** The cosine between two texts' pair counts. One root of one fraction keeps ties exact. */
export function similarity(text: string, other: string): number {
  const [a, b] = [pairs(text), pairs(other)];
  const shared = overlap(a, b);
  return Math.sqrt((shared * shared) / (overlap(a, a) * overlap(b, b)));
}

export const score = (word: string, mask: Mask): number =>
  Math.max(...BLOCKED.map((blocked) => similarity(closedUp(word, mask), blocked)));

/** The blocked word that gives a text its score. */
export const closest = (text: string): string =>
  greatest(BLOCKED, (blocked) => similarity(text, blocked))!;
