// Where a market starts, and whether it has a header.
import { isNumber, isWord } from '../../../table/cells';
import type { Columns } from '../../../table/columns';
import { isSummary } from '../../../table/headings';
import { settled } from '../../../table/question';
import type { Row } from '../../../table/sheet';
import { couldBeIds, ordinary, profileOf, profilesOf, saysItem, saysName } from './profile';

const words = (cells: string[]): number => cells.filter(isWord).length;

/** The index of the header, or else of the first row of numbers. */
function findTop({ sheet: { rows, form }, width, answers }: Columns): number {
  // A title is words that do not fit the table. Only spaces can part it into too many cells.
  const isTitle = ({ cells }: Row, below?: Row): boolean =>
    words(cells) > 0 &&
    (cells.length > width
      ? form.endsWith('spaces')
      : cells.length < width &&
        (cells.filter(Boolean).length === 1 ||
          (!cells.some(isNumber) && cells.length < width - 1) ||
          // R's header is one cell short too, but numbers follow it.
          (!!below && below.cells.length >= width && !below.cells.some(isNumber)) ||
          (!!below && (!below.cells[0] || saysName(below.cells[0])))));
  const top = Math.max(
    0,
    rows.findIndex((row, i) => !isTitle(row, rows[i + 1])),
  );
  const [first, second, third] = rows.slice(top, top + 3);
  const heads = (row: Row): boolean => words(row.cells) >= Math.max(2, width - 1);
  if (!third || !heads(second) || second.cells.some(isNumber) || !third.cells.some(isNumber))
    return top;
  const labels = { [top]: `Row ${first.number}`, [top + 1]: `Row ${second.number}` };
  return +settled(answers, 'top', 'Two rows could be the header. Which names the items?', labels);
}

/** Undefined where it could be either. */
function isHeader({ cells, number }: Row, below: Row[], width: number): boolean | undefined {
  if (!number || !below.length) return !number || words(cells) > cells.length / 2;
  const profiles = profilesOf(below, Math.min(width, cells.length + 1));
  // Words say nothing above a column of words.
  const telling = cells.filter((_, j) => !profiles[j]?.wordy);
  const [corner, ...rest] = cells;
  if (words(telling) > telling.length / 2) return true;
  if (!isNumber(corner) && words(rest) === rest.length) return true;

  const numbers = profileOf(rest.filter(isNumber));
  const labels = numbers.whole && numbers.variety === 1;
  if (saysName(corner) && numbers.variety === 1) return true;
  const usual = ordinary(profiles);
  const above = (from: number): string[] =>
    cells.filter((text, j) => j >= from && isNumber(text) && usual.includes(profiles[j]));
  const ids = [0, 1].some((from) => couldBeIds(profileOf(above(from)), usual));
  // An empty corner beside numbers may also be a missing value.
  if (!corner && labels && (ids || profiles[0].wordy)) return true;
  if (labels && rest.some(isSummary)) return true;
  const mixed = words(telling) > 0 && profileOf(cells.filter(isNumber)).whole;
  return ids || mixed || (labels && !corner) ? undefined : false;
}

export function findHeader(columns: Columns): void {
  const { sheet, answers, width } = columns;
  const top = findTop(columns);
  const first = sheet.rows[top];
  const headed = answers.header
    ? answers.header === 'yes'
    : isHeader(first, sheet.rows.slice(top + 1), width);
  if (first.number) columns.optionalHeader = headed;
  columns.start(top, headed ?? false);
  if (headed === undefined) {
    settled(answers, 'header', `Does row ${first.number} number the items, or is it a user?`, {
      yes: 'It is a header of items',
      no: 'It is a user’s relevances',
    });
  }
  // pandas gives the name of a pivot's index a row of its own.
  const [{ cells }] = columns.rows;
  if (!headed || cells.length > 1 || !(saysName(cells[0]) || saysItem(cells[0]))) return;
  columns.names[0] = cells[0];
  columns.leaveOut([columns.rows[0]], 'part of the header');
}
