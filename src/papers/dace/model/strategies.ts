// The strategy space. An attack is only ever the number of its cell.
import { reported } from '../reported';

export const RISKS = reported.risks.value;
export const STYLES = reported.styles.value;
export const CELLS = RISKS * STYLES;

/** A cell that lets less than this through counts as patched. */
export const PATCHED = 0.1;

export const riskOf = (cell: number): number => Math.floor(cell / STYLES);
export const styleOf = (cell: number): number => cell % STYLES;

export const cellName = (cell: number): string => `R${riskOf(cell) + 1} S${styleOf(cell) + 1}`;
