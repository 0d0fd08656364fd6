// Rows of totals, in a table that has a row for each case or kind of case.
import { quote } from '../charts/text';
import type { Columns } from './columns';
import { isSummary } from './headings';
import { settled } from './question';
import type { Row } from './sheet';

/** A column's labels for totals. Beside only one other level, “all” is a level itself. */
export function marginsAmong(levels: Iterable<string>): string[] {
  const all = [...levels].filter(Boolean);
  const margins = all.filter(isSummary);
  return all.length - margins.length > 1 ? margins : [];
}

/** `keys` are the columns that say which case a row is about. A total leaves them empty, or says so. */
export function leaveTotalsOut(columns: Columns, keys: number[]): void {
  const margins = keys.map((j) => marginsAmong(new Set(columns.cells(j))));
  const labelAt = ({ cells }: Row): number | undefined =>
    keys.find((j, k) => margins[k].includes(cells[j]));
  const last = columns.rows.at(-1);
  const isTotal = (row: Row): boolean =>
    keys.some((j) => !row.cells[j])
      ? row.cells.some(isSummary) || (row === last && keys.every((j) => !row.cells[j]))
      : keys.every((j, k) => margins[k].includes(row.cells[j]));
  columns.leaveOut(columns.rows.filter(isTotal), 'a total');

  const doubtful = columns.rows.filter((row) => labelAt(row) !== undefined);
  if (!doubtful.length) return;
  const [row] = doubtful;
  const column = labelAt(row)!;
  const doubt = `Row ${row.number} has ${quote(row.cells[column])} in ${columns.label(column)}. Do such rows add up the others?`;
  const labels = { out: 'Yes, leave them out', in: 'No, they are data' };
  if (settled(columns.answers, 'totals', doubt, labels) === 'out')
    columns.leaveOut(doubtful, 'a total');
}
