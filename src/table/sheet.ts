// Rows of cells, whichever kind of file they came from.

export interface Row {
  /** As a spreadsheet numbers it, empty rows included. The keys of JSON records are row 0. */
  number: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  /** How many cells the file gave it, counting the empty ones. */
  size: number;
}

export interface Sheet {
  /** Those that hold anything. */
  rows: Row[];
  /** How many empty columns stood to the left of the table. */
  margin: number;
  /** How it was saved, for the reader: “separated by commas”. */
  form: string;
  /** Whether the file has true numbers, so that their decimal mark is not in doubt. */
  typed: boolean;
}

export const tidy = (cell: string): string =>
  /[^!-~]/.test(cell) ? cell.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim() : cell;

export function sheetOf(grid: string[][], form: string, typed: boolean, firstNumber = 1): Sheet {
  let margin = Infinity;
  const rows: Row[] = [];
  grid.forEach((row, i) => {
    const cells = row.map(tidy);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (!cells.length) return;
    margin = Math.min(margin, cells.findIndex(Boolean));
    rows.push({ number: i + firstNumber, cells, size: row.length });
  });
  if (!rows.length) throw new Error('This table is empty.');
  for (const row of margin ? rows : []) row.size -= row.cells.splice(0, margin).length;
  return { rows, margin, form, typed };
}

/** A value from a workbook or from JSON, as a cell's text. */
export const cellOf = (value: unknown): string =>
  value instanceof Date
    ? (value.toJSON() ?? '').replace(/T00:00:00.000Z|\.000Z/, '')
    : value && typeof value === 'object'
      ? JSON.stringify(value)
      : String(value ?? '');
