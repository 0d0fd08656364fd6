// The rows under a header, read column by column. Every refusal names its row, column and cause.
import { quote } from '../charts/text';
import { MARKS, numberWith, provenMark, truthOf } from './cells';
import { counted, MAX_ROWS, overLimit } from './limits';
import type { Row, Sheet } from './sheet';

export interface Bounds {
  min: number;
  max: number;
  integer?: boolean;
}

/** “Severity (1–5)” and “Refused?” name the columns severity and refused. */
const bare = (header: string): string => header.toLowerCase().replace(/[ ?:*]*([([].*)?$/, '');

export class Columns {
  /** The header's cells; empty where there is none. */
  readonly names: string[];
  readonly rows: Row[];
  /** What was understood, in sentences for the reader. */
  readonly notes: string[];
  #sheet: Sheet;

  /** `first` is the index of the first row of data. With `headed`, the row before it is the header. */
  constructor(sheet: Sheet, names: string[], first: number, headed: boolean) {
    this.#sheet = sheet;
    this.names = names;
    this.rows = sheet.rows.slice(first);
    const count = this.rows.length;
    if (!count) throw new Error('This table has a header, but no rows under it.');
    if (count > MAX_ROWS) throw new Error(overLimit(count, MAX_ROWS, 'row'));
    const long = this.rows.find(({ cells }) => cells.length > names.length);
    if (long) {
      this.refuse(
        long,
        names.length,
        `this row has ${long.cells.length} cells, and the table has ${counted(names.length, 'column')}. Is a header missing, or a separator inside a cell?`,
      );
    }
    const titles = sheet.rows.slice(0, first - Number(headed));
    this.notes = [
      `${counted(count, 'row')} and ${counted(names.length, 'column')}, separated by ${sheet.separator}, ${headed ? 'under a' : 'with no'} header.`,
    ];
    if (titles.length)
      this.notes.push(
        `Skipped ${counted(titles.length, 'row')} above the table, starting ${quote(titles[0].cells.join(' ').trim())}.`,
      );
  }

  /** The column with this name, in any letter case, or −1. */
  find(name: string): number {
    const all = [...this.names.keys()].filter((j) => bare(this.names[j]) === name);
    const exact = all.filter((j) => this.names[j].toLowerCase() === name);
    const found = exact.length ? exact : all;
    if (found.length > 1)
      throw new Error(
        `Both ${this.label(found[0])} and ${this.label(found[1])} could be meant. Rename one.`,
      );
    return found[0] ?? -1;
  }

  label(column: number): string {
    const name = this.names[column];
    return `column ${this.#sheet.margin + column + 1}${name ? ` (${quote(name)})` : ''}`;
  }

  refuse(row: Row, column: number, cause: string): never {
    throw new Error(`Row ${row.number}, ${this.label(column)}: ${cause}`);
  }

  text(row: Row, column: number): string {
    return row.cells[column] || this.refuse(row, column, 'the cell is empty.');
  }

  truth(row: Row, column: number): boolean {
    const text = this.text(row, column);
    return (
      truthOf(text) ??
      this.refuse(row, column, `${quote(text)} is not yes or no, true or false, 1 or 0.`)
    );
  }

  /** Returns the reader for these columns' numbers, which settle their decimal mark together. */
  numbers(columns: number[]): (row: Row, column: number, bounds: Bounds) => number {
    const mark =
      provenMark(this.rows.flatMap(({ cells }) => columns.map((j) => cells[j] ?? ''))) ??
      (this.#sheet.separator === 'commas' ? '.' : undefined);
    if (mark === ',') this.notes.push('Commas in numbers are decimal marks.');
    return (row, column, { min, max, integer }) => {
      const text = this.text(row, column);
      const refuse = (cause: string): never => this.refuse(row, column, `${quote(text)} ${cause}.`);
      let value = mark ? numberWith(mark, text) : NaN;
      if (Number.isNaN(value)) {
        const readings = MARKS.map((either) => numberWith(either, text)).filter((x) => !isNaN(x));
        if (!readings.length) refuse('is not a number');
        if (readings[0] !== readings.at(-1))
          refuse(
            `could mean ${readings.join(' or ')}. Remove thousands separators, or show another decimal place`,
          );
        value = readings[0];
      }
      if (value < min) refuse(`is out of range: it must be ${min} or more`);
      if (value > max) refuse(`is out of range: it must be at most ${max}`);
      if (integer && !Number.isInteger(value)) refuse('is not a whole number');
      return value;
    };
  }
}

/** A table whose header names these columns. Whatever stands above the header is its title. */
export function headed(sheet: Sheet, required: string[]): Columns {
  const missingFrom = ({ cells }: Row): string[] =>
    required.filter((name) => !cells.some((cell) => bare(cell) === name));
  // A title may say one of the names too, so of equal matches the widest row is the header.
  const header = sheet.rows
    .slice(0, 50)
    .toSorted(
      (a, b) => missingFrom(a).length - missingFrom(b).length || b.cells.length - a.cells.length,
    )[0];
  const missing = missingFrom(header).map(quote);
  if (missing.length) {
    throw new Error(
      `The column${missing.length > 1 ? `s ${missing.join(', ')} are` : ` ${missing} is`} missing. Row ${header.number}, read as the header, has ${listed(header.cells)}.`,
    );
  }
  return new Columns(sheet, header.cells, sheet.rows.indexOf(header) + 1, true);
}

/** “a”, “b” and 3 more */
export const listed = (names: string[]): string =>
  names.slice(0, 8).map(quote).join(', ') +
  (names.length > 8 ? ` and ${names.length - 8} more` : '');
