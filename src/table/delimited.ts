// Text into cells, whatever separates them.
import { dsvFormat } from 'd3-dsv';
import { isNumber, truthOf } from './cells';
import { sheetOf, tidy, type Sheet } from './sheet';

/** In order of preference, since a comma may also be a decimal mark. */
const SEPARATORS = Object.entries({ tabs: '\t', semicolons: ';', bars: '|', commas: ',' });
const SAMPLE = 30_000;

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

/** NumPy and R part cells by spaces, and may line them up with more. */
const spacesToTabs = (text: string): string =>
  text.replace(
    /("[^"]*")|^ +|( +)(?![ \r\n])| +/gm,
    (_, quoted, gap) => quoted ?? (gap ? '\t' : ''),
  );

/** How many cells this separator leaves readable as values, and how many cells in all. */
function trial(sample: string, mark: string): { values: number; cells: number } {
  const rows = split(sample.slice(0, strayQuote(sample, mark)), mark);
  const cells = rows.flatMap((row) => (row.length > 1 ? row.map(tidy) : []));
  const values = cells.filter((cell) => isNumber(cell) || truthOf(cell) !== undefined);
  return { values: values.length, cells: cells.length };
}

function separatorOf(sample: string): [name: string, mark: string] {
  const [best] = SEPARATORS.map((separator) => ({
    separator,
    ...trial(sample, separator[1]),
  })).sort((a, b) => b.values - a.values || (a.values ? 0 : b.cells - a.cells));
  // Any sentence has spaces, so they must also leave a larger share of the cells readable.
  const { values, cells } = trial(spacesToTabs(sample), '\t');
  const spaced = values >= best.values && values / cells > best.values / (best.cells || 1);
  return spaced ? ['spaces', '\t'] : best.separator;
}

export function delimited(file: string): Sheet {
  // NumPy writes its header as a comment.
  let text = file.replace(/^# (?=[^\s,;|])/, '');
  const [name, mark] = separatorOf(text.slice(0, SAMPLE));
  if (name === 'spaces') text = spacesToTabs(text);
  const stray = strayQuote(text, mark);
  if (stray !== undefined) {
    const before = split(`${text.slice(0, stray)}.`, mark);
    throw new Error(
      `Row ${before.length}, column ${before.at(-1)!.length}: a quotation mark opens this cell and does not close it. Remove the mark, or save the table again from a spreadsheet.`,
    );
  }
  return sheetOf(split(text, mark), `separated by ${name}`, false);
}
