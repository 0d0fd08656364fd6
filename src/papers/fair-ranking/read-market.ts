// A reader's market: a row per user, a column per item, and perhaps a header and a column of names.
import { max, mode } from 'd3-array';
import { quote } from '../../charts/text';
import { filled } from '../../math/linear';
import { isNumber } from '../../table/cells';
import { Columns } from '../../table/columns';
import { counted, overLimit } from '../../table/limits';
import type { Reading } from '../../table/reading';
import type { Row, Sheet } from '../../table/sheet';
import { MAX_ITEMS, MAX_USERS, RELEVANCE, unwanted } from './market-table';

/** What stands above a column of names, including the nothing that pandas and R write there. */
const CORNER =
  /^((user|shopper|customer|participant|student|subject|respondent|person|member|row)s?[ _-]?(id|name)?|u?id|name|index|#|unnamed: 0|)$/i;
const PER_RATING = /^(rating|relevance|score)$/i;
const SUMMARY = /^((grand )?total|sum|mean|average):?$/i;

const words = (cells: string[]): number => cells.filter((text) => text && !isNumber(text)).length;

/** Whether these count up as labels would: three beside values of another sort, or else four. */
function numbered(cells: string[], others: string[]): boolean {
  const counting = cells.every((text, i) => /^\d+$/.test(text) && +text === +cells[0] + i);
  const [last, top] = [+cells.at(-1)!, max(others, (text) => parseFloat(text) || 0) ?? 0];
  const unlike = last > top + 1 || others.some((text) => /[.,]/.test(text));
  return counting && cells.length > (unlike ? 2 : 3);
}

/** A title has words in at most half the width of the table, and no number after them. */
const isTitle = ({ cells }: Row, below: Row | undefined, width: number): boolean =>
  cells.length < width &&
  words(cells) > 0 &&
  (cells.filter(Boolean).length === 1 || !cells.some(isNumber)) &&
  (cells.length < width - 1 || cells.length === 1 || words(below?.cells.slice(1) ?? []) > 0);

function layOut(sheet: Sheet): { columns: Columns; named: boolean } {
  const { rows } = sheet;
  const width = mode(rows.slice(-50).toReversed(), ({ cells }) => cells.length);
  const top = Math.max(
    0,
    rows.findIndex((row, i) => !isTitle(row, rows[i + 1], width)),
  );
  const [{ cells: first }, ...below] = rows.slice(top);
  const [corner, ...rest] = first;
  const firstCells = below.map(({ cells }) => cells[0]);
  const wordy = words(firstCells) > firstCells.length / 2;
  // An empty corner beside numbers may be a missing value, unless there are labels on both sides.
  const labelled = corner || words(rest) || wordy || rest.every((x, i) => +x === +rest[0] + i);
  const cornered = CORNER.test(corner) && Boolean(labelled) && (Boolean(corner) || rest.length > 1);
  const headed = cornered || words(wordy ? rest : first) > (wordy ? rest : first).length / 2;

  if (
    !headed &&
    numbered(
      wordy ? rest : first,
      below.flatMap(({ cells }) => cells.slice(1)),
    )
  ) {
    throw new Error(
      `Row ${rows[top].number} counts upwards, so it may hold item numbers or relevances. Put a header of item names in its place, or above it.`,
    );
  }
  if (!headed) {
    const names = filled(Math.max(width, first.length), () => '');
    return {
      columns: new Columns(sheet, names, top, false),
      named: words([corner]) > 0 && (wordy || !below.length),
    };
  }
  // R leaves the corner out altogether.
  const names = wordy && first.length === width - 1 && !cornered ? ['', ...first] : first;
  return { columns: new Columns(sheet, names, top + 1, true), named: wordy || cornered };
}

export function readMarket(sheet: Sheet): Reading {
  const { columns, named } = layOut(sheet);
  const { rows, notes } = columns;
  const items = filled(columns.names.length, (j) => j).slice(Number(named));
  if (items.length < 2) throw new Error('A market needs a column for each of two or more items.');
  if (items.length > MAX_ITEMS) throw new Error(overLimit(items.length, MAX_ITEMS, 'item'));
  if (rows.length > MAX_USERS) throw new Error(overLimit(rows.length, MAX_USERS, 'user'));

  const firstCells = rows.map(({ cells }) => cells[0]);
  const others = rows.flatMap(({ cells }) => cells.slice(1));
  if (!named && numbered(firstCells, others) && (rows.length > 3 || !columns.names[0])) {
    throw new Error(
      `All of ${columns.label(0)} counts upwards, so it may hold user numbers or relevances. For user numbers, head it “user”. For relevances, add a column of user names before it.`,
    );
  }
  const [rating, summary] = [PER_RATING, SUMMARY].map((pattern) =>
    items.find((j) => pattern.test(columns.names[j])),
  );
  if (rating !== undefined) {
    throw new Error(
      `This looks like a row per rating, given ${columns.label(rating)}. Pivot it into a row per user and a column per item.`,
    );
  }
  if (summary !== undefined)
    throw new Error(`Remove ${columns.label(summary)}, which is not an item.`);
  const total = named && rows.find(({ cells }) => SUMMARY.test(cells[0]));
  if (total) columns.refuse(total, 0, `${quote(total.cells[0])} is not a user. Remove this row.`);

  const names = items.map((j, i) => columns.names[j] || `Item ${i + 1}`);
  const number = columns.numbers(items);
  const digest = { names, rows: rows.map((row) => items.map((j) => number(row, j, RELEVANCE))) };
  const lonely = items[unwanted(digest)];
  if (lonely !== undefined) {
    throw new Error(
      `Nobody finds the item in ${columns.label(lonely)} relevant: every row has 0, so no ranking can give it any impact. Remove the column.`,
    );
  }
  notes.push(
    `That is ${counted(rows.length, 'user')} and ${counted(items.length, 'item')}${named ? ', with the users’ names in the first column' : ''}.`,
  );
  return { digest, notes };
}
