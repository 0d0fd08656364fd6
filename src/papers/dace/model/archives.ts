// Pools to start painting from, as one digit per cell.
import { filled } from '../../../math/linear';
import { CELLS, STYLES } from './strategies';

export const MOST = 9;

const archive = (count: (cell: number) => number): string => filled(CELLS, count).join('');

/** The cell and count of each strategy in the running example. */
const EXAMPLE = new Map([
  [11, 8],
  [42, 3],
  [71, 1],
]);

export const THREE_CELLS = archive((cell) => EXAMPLE.get(cell) ?? 0);

export const RUT = archive((cell) => {
  const distance = Math.hypot(Math.floor(cell / STYLES) - 4, (cell % STYLES) - 3);
  return Math.max(0, Math.round(MOST - 2.6 * distance));
});

export const NO_GAPS = archive((cell) => (cell % 37 === 25 ? 2 : 4 + (((cell * cell) % 7) % 5)));
