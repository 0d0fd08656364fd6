// The few users whom the figure draws, and what each finds at the door.
import { sort } from 'd3-array';

export const NAMES = ['Ada', 'Bob', 'Cleo', 'Dev', 'Eli'];

/** Everyone tries the door this many minutes after the trouble starts. */
export const KNOCK = 15;

/** Users spread evenly through the cycle of renewals, so that a few can stand for all. */
export function spread(phases: number[]): number[] {
  const ordered = sort(phases);
  return NAMES.map((_, i) => ordered[Math.floor(((i + 0.5) * ordered.length) / NAMES.length)]);
}

/** `left` is the life left in the ticket, and `renewal` the first minute at which a new one can be had. */
export const getsIn = (left: number, renewal = Infinity): boolean =>
  left > KNOCK || renewal <= KNOCK;
