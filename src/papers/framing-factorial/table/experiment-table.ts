// An experiment as a table: each factor's name, “off” level and “on” level, then a row for each corner.
import { filled } from '../../../math/linear';
import type { Digest } from '../../../table/param';
import { tryFactorial, type Cell } from '../model/factorial';

export interface Factor {
  name: string;
  off: string;
  on: string;
}

const exampleOf = (times: number): Digest => ({
  names: ['Persona', 'Justification', 'Terminology'].flatMap((name) => [name, 'no', 'yes']),
  rows: [20, 62, 17, 57, 27, 71, 24, 67].map((accepted) => [times * accepted, times * 100]),
});

export const EXAMPLES = { example: exampleOf(1), fourfold: exampleOf(4) };

/** `swapped` says for each factor whether its levels change places. */
export function experimentOf(
  { names, rows }: Digest,
  swapped: boolean[] = [],
): { factors: Factor[]; cells: Cell[] } {
  const flips = swapped.reduce((bits, swap, factor) => bits | (Number(swap) << factor), 0);
  return {
    factors: filled(3, (j) => {
      const [name, off, on] = names.slice(3 * j);
      return swapped[j] ? { name, off: on, on: off } : { name, off, on };
    }),
    cells: filled(8, (corner) => {
      const [accepted, trials] = rows[corner ^ flips];
      return { accepted, trials };
    }),
  };
}

export const isExperiment = ({ names, rows }: Digest): boolean =>
  names.length === 9 &&
  rows.length === 8 &&
  rows.every(
    (row) => row.length === 2 && row.every(Number.isSafeInteger) && 0 <= row[0] && row[0] <= row[1],
  ) &&
  tryFactorial(experimentOf({ names, rows }).cells) !== undefined;
