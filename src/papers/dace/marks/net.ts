// Every figure lays the strategies out as a goal's net: risks across, and styles down.
import { filled } from '../../../math/linear';
import { CELLS, riskOf, RISKS, styleOf, STYLES } from '../model/strategies';

/** The middle of a cell, in the units of `Net`'s chart. */
export const across = (cell: number): number => riskOf(cell) + 0.5;
export const down = (cell: number): number => styleOf(cell) + 0.5;

/** The cells, row by row from the top left. */
export const IN_ROWS = filled(CELLS, (i) => (i % RISKS) * STYLES + Math.floor(i / RISKS));
