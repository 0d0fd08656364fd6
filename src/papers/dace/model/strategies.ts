// The strategy space. An attack is only ever the number of its cell.

export const RISKS = 12;
export const STYLES = 10;
export const CELLS = RISKS * STYLES;

export const cellName = (cell: number): string =>
  `R${Math.floor(cell / STYLES) + 1} S${(cell % STYLES) + 1}`;
