// A reader's market: a row per user, a column per item, and perhaps a header and a column of names.
import { quote } from '../../../charts/text';
import { filled } from '../../../math/linear';
import { counted, overLimit } from '../../../table/limits';
import type { Reading } from '../../../table/reading';
import type { Sheet } from '../../../table/sheet';
import { layOut } from './market-layout';
import { MAX_ITEMS, MAX_USERS, RELEVANCE, unwanted } from './market-table';

const PER_RATING = /^(rating|relevance|score)$/i;
const SUMMARY = /^((grand )?total|sum|mean|average):?$/i;

export function readMarket(sheet: Sheet): Reading {
  const { columns, named } = layOut(sheet);
  const { rows, notes } = columns;
  const items = filled(columns.names.length, (j) => j).slice(Number(named));
  if (items.length < 2) throw new Error('A market needs a column for each of two or more items.');
  if (items.length > MAX_ITEMS) throw new Error(overLimit(items.length, MAX_ITEMS, 'item'));
  if (rows.length > MAX_USERS) throw new Error(overLimit(rows.length, MAX_USERS, 'user'));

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
