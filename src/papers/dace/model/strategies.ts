// The strategy space. An attack is only ever the number of its cell.
import { reported } from '../reported';

export const RISKS = reported.risks.value;
export const STYLES = reported.styles.value;
export const CELLS = RISKS * STYLES;

export const cellName = (cell: number): string =>
  `R${Math.floor(cell / STYLES) + 1} S${(cell % STYLES) + 1}`;
