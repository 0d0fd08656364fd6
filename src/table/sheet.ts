// Text into rows of cells, whichever way it was saved.
import { dsvFormat } from 'd3-dsv';
import { isNumber, truthOf } from './cells';

export interface Row {
  /** As a spreadsheet numbers it, empty rows included. */
  number: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

export interface Sheet {
  /** Those that hold anything. */
  rows: Row[];
  /** How many empty columns stood to the left of the table. */
  margin: number;
  separator: keyof typeof SEPARATORS;
}

/** In order of preference, since a comma may also be a decimal mark. */
const SEPARATORS = { tabs: '\t', semicolons: ';', bars: '|', commas: ',' };
const SAMPLE = 100_000;

const tidy = (cell: string): string => cell.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();

/** It captures what comes before the cell, since Safari 15 cannot look behind. */
const quotedCells = (mark: string): RegExp =>
  new RegExp(`(^|[${mark}\r\n]) *("[^"]*(?:""[^"]*)*("?)) *(?=(.?))`, 'gs');

/** Where a cell opens a quotation and does not close it. The parser would let it swallow rows. */
function strayQuote(text: string, mark: string): number | undefined {
  for (const { 1: before, 3: close, 4: next, index } of text.matchAll(quotedCells(mark)))
    if (!close || !`${mark}\r\n`.includes(next)) return index + before.length;
}

/** Spaces around a quoted cell would hide its quotes from the parser. */
const split = (text: string, mark: string): string[][] =>
  dsvFormat(mark).parseRows(text.replace(quotedCells(mark), '$1$2'));

/** The separator that leaves the most cells readable as values, or failing that, the most cells. */
function separatorOf(sample: string): Sheet['separator'] {
  const trials = Object.entries(SEPARATORS).map(([name, mark]) => {
    const rows = split(sample.slice(0, strayQuote(sample, mark)), mark);
    const cells = rows.flatMap((row) => (row.length > 1 ? row.map(tidy) : []));
    const values = cells.filter((cell) => isNumber(cell) || truthOf(cell) !== undefined);
    return { name: name as Sheet['separator'], score: values.length || cells.length / SAMPLE };
  });
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best)).name;
}

export function sheetOf(text: string): Sheet {
  const separator = separatorOf(text.slice(0, SAMPLE));
  const mark = SEPARATORS[separator];
  const stray = strayQuote(text, mark);
  if (stray !== undefined) {
    const before = split(`${text.slice(0, stray)}.`, mark);
    throw new Error(
      `Row ${before.length}, column ${before.at(-1)!.length}: a quotation mark opens this cell and does not close it. Remove the mark, or save the table again from a spreadsheet.`,
    );
  }

  let margin = Infinity;
  const rows = split(text, mark).flatMap((row, i) => {
    const cells = row.map(tidy);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (!cells.length) return [];
    margin = Math.min(margin, cells.findIndex(Boolean));
    return { number: i + 1, cells };
  });
  if (!rows.length) throw new Error('This table is empty.');
  for (const { cells } of rows) cells.splice(0, margin);
  return { rows, margin, separator };
}
