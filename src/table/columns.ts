// A table as it is being understood: its header, each column's role, and the rows left out.
// Every refusal names its row, column and cause.
import { mode } from 'd3-array';
import { quote } from '../charts/text';
import { filled } from '../math/linear';
import { isWord, MARKS, numberWith, provenMark, type DecimalMark } from './cells';
import { counted, MAX_COLUMNS, MAX_ROWS, overLimit } from './limits';
import { settled, type Answers } from './question';
import type { Row, Sheet } from './sheet';

export interface Bounds {
  min: number;
  max: number;
  integer?: boolean;
}

export type NumberAt = (row: Row, column: number, bounds: Bounds) => number;

export class Columns {
  readonly sheet: Sheet;
  readonly answers: Answers;
  /** How many cells most rows have. */
  readonly width: number;
  /** The header's cells; empty where there is none. */
  names: string[] = [];
  rows: Row[] = [];
  /** By column. The reader's choices come first, and the rest are filled in. */
  roles: (string | undefined)[] = [];
  /** The roles that this figure knows. */
  offered: string[] = [];
  leftOut: [row: Row, reason: string][] = [];
  /** Whether it has a header, for a table that may do without. */
  optionalHeader?: boolean;
  /** What was understood, in sentences for the reader. */
  readonly notes: string[] = [];
  #headed = false;

  constructor(sheet: Sheet, answers: Answers) {
    this.sheet = sheet;
    this.answers = answers;
    const last = sheet.rows.slice(-50).map(({ cells }) => cells.length);
    this.width = mode(last.sort((a, b) => b - a));
  }

  /** Takes the table to begin at this index among the sheet's rows. Those above are its title. */
  start(top: number, headed: boolean): void {
    const { rows } = this.sheet;
    const body = rows.slice(top + Number(headed));
    if (!body.length) throw new Error('This table has a header, but no rows under it.');
    if (body.length > MAX_ROWS) throw new Error(overLimit(body.length, MAX_ROWS, 'row'));
    const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const { cells: first, size } = rows[top];
    const width = Math.max(first.length, headed ? Math.min(size, widest) : this.width);
    if (width > MAX_COLUMNS) throw new Error(overLimit(width, MAX_COLUMNS, 'column'));
    this.#headed = headed;
    this.names = filled(width, (j) => (headed && first[j]) || '');
    // R gives its row names no heading, so the header is one cell short.
    const rowNames =
      headed &&
      this.width === size + 1 &&
      new Set(body.map(({ cells }) => cells[0])).size === body.length;
    if (rowNames) this.names.unshift('');
    this.roles = this.names.map((_, j) => this.answers[j]);
    this.leftOut = rows.slice(0, top).map((row) => [row, 'above the table']);

    const end = body.findLastIndex((row, i) => !isFootnote(row, body[i - 1] ?? row));
    this.rows = body;
    if (end >= 0) this.leaveOut(body.slice(end + 1), 'below the table');
    // Files that were joined end to end each bring their header.
    const again = ({ cells }: Row): boolean => first.every((name, j) => name === cells[j]);
    if (headed && first.some(isWord)) this.leaveOut(body.filter(again), 'the header again');
    const long = this.rows.find(({ cells }) => cells.length > this.names.length);
    if (long) {
      this.refuse(
        long,
        this.names.length,
        `this row has ${long.cells.length} cells, and the table has ${counted(this.names.length, 'column')}. Is a header missing, or a separator inside a cell?`,
      );
    }
  }

  leaveOut(rows: Row[], reason: string): void {
    if (!rows.length) return;
    const out = new Set(rows);
    for (const row of rows) this.leftOut.push([row, reason]);
    this.rows = this.rows.filter((row) => !out.has(row));
    if (!this.rows.length) throw new Error('This table has no rows of data.');
  }

  /** The columns with this role, or without one, those that have none yet. */
  having(role?: string): number[] {
    return [...this.names.keys()].filter((j) => this.roles[j] === role);
  }

  cells(column: number): string[] {
    return this.rows.map(({ cells }) => cells[column] ?? '');
  }

  label(column: number): string {
    const name = this.names[column];
    return `column ${this.sheet.margin + column + 1}${name ? ` (${quote(name)})` : ''}`;
  }

  /** Its heading, or else its place. */
  title(column: number): string {
    return this.names[column] ? quote(this.names[column]) : this.label(column);
  }

  refuse(row: Row, column: number, cause: string): never {
    throw new Error(`Row ${row.number}, ${this.label(column)}: ${cause}`);
  }

  text(row: Row, column: number): string {
    return row.cells[column] || this.refuse(row, column, 'the cell is empty.');
  }

  /** Returns the reader for these columns' numbers, which settle their decimal mark together. */
  numbers(columns: number[]): NumberAt {
    const { typed, form } = this.sheet;
    const marked = columns.flatMap((j) => this.cells(j).filter((text) => /[.,]/.test(text)));
    const mark = typed
      ? '.'
      : (provenMark(marked) ??
        (form.endsWith('commas') ? '.' : (this.answers.mark as DecimalMark | undefined)));
    if (mark === ',') this.notes.push('Commas in numbers are decimal marks.');
    return (row, column, { min, max, integer }) => {
      const text = this.text(row, column);
      let value = numberWith(mark ?? '.', text);
      if (Number.isNaN(value) || (!mark && /[.,]/.test(text))) {
        const [point, comma] = MARKS.map((either) => numberWith(either, text));
        if (Math.abs(point - comma) > 0) {
          const doubt = `Row ${row.number}, ${this.label(column)}: ${quote(text)} could mean ${point} or ${comma}. Which is it?`;
          settled({}, 'mark', doubt, { '.': `${point}`, ',': `${comma}` });
        }
        value = Number.isNaN(point) ? comma : point;
      }
      const cause = Number.isNaN(value)
        ? 'is not a number'
        : value < min || value > max
          ? `is out of range: it must be ${value < min ? `${min} or more` : `at most ${max}`}`
          : integer && !Number.isInteger(value) && 'is not a whole number';
      return cause ? this.refuse(row, column, `${quote(text)} ${cause}.`) : value;
    };
  }

  /** Marks the columns that found no role as ignored, and gives every note. */
  finish(): string[] {
    this.roles = this.roles.map((role) => role ?? 'ignored');
    const ignored = this.having('ignored').map((j) => this.title(j));
    return [
      `${counted(this.rows.length, 'row')} and ${counted(this.names.length, 'column')}, ${this.sheet.form}, ${this.#headed ? 'under a' : 'with no'} header.`,
      ...this.notes,
      ...(ignored.length ? [`Ignored: ${listed(ignored)}.`] : []),
      ...(this.leftOut.length ? [`Left out: ${counted(this.leftOut.length, 'row')}.`] : []),
    ];
  }
}

/** Words alone on a row, as a sentence or set apart. A lone name may be a row that was cut short. */
const isFootnote = ({ cells, number }: Row, above: Row): boolean =>
  cells.length === 1 &&
  isWord(cells[0]) &&
  (number > above.number + 1 || /[:#]| .* /.test(cells[0]));

/** “a”, “b” and 3 more */
export const listed = (names: string[]): string =>
  names.slice(0, 8).join(', ') + (names.length > 8 ? ` and ${names.length - 8} more` : '');
