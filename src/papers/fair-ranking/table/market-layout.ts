// Whether a reader's market has a header, and a first column of names. In doubt, it is refused.
import { max, mode } from 'd3-array';
import { filled } from '../../../math/linear';
import { isNumber } from '../../../table/cells';
import { Columns } from '../../../table/columns';
import type { Row, Sheet } from '../../../table/sheet';

/** What stands above a column of names, including the nothing that pandas and R write there. */
const CORNER =
  /^((user|shopper|customer|participant|student|subject|respondent|person|member|row)s?[ _-]?(id|name)?|u?id|name|index|#|unnamed: 0|)$/i;

interface Layout {
  columns: Columns;
  /** Whether the first column holds the users' names. */
  named: boolean;
}

const words = (cells: string[]): number => cells.filter((text) => text && !isNumber(text)).length;

/** Whether these count up as labels would: three beside values of another sort, or else four. */
function numbered(cells: string[], others: string[]): boolean {
  const counting = cells.every((text, i) => /^\d+$/.test(text) && +text === +cells[0] + i);
  const [last, top] = [+cells.at(-1)!, max(others, (text) => parseFloat(text) || 0) ?? 0];
  const unlike = last > top + 1 || others.some((text) => /[.,]/.test(text));
  return counting && cells.length > (unlike ? 2 : 3);
}

/** A title is words that fall short of the table's width. So is a header with no corner, but numbers follow that. */
const isTitle = ({ cells }: Row, below: Row | undefined, width: number): boolean =>
  cells.length < width &&
  words(cells) > 0 &&
  (cells.filter(Boolean).length === 1 || !cells.some(isNumber)) &&
  (cells.length < width - 1 || cells.length === 1 || words(below?.cells.slice(1) ?? []) > 0);

function findHeader(sheet: Sheet): Layout {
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

export function layOut(sheet: Sheet): Layout {
  const { columns, named } = findHeader(sheet);
  const { rows } = columns;
  const firstCells = rows.map(({ cells }) => cells[0]);
  const others = rows.flatMap(({ cells }) => cells.slice(1));
  if (!named && numbered(firstCells, others) && (rows.length > 3 || !columns.names[0])) {
    throw new Error(
      `All of ${columns.label(0)} counts upwards, so it may hold user numbers or relevances. For user numbers, head it “user”. For relevances, add a column of user names before it.`,
    );
  }
  return { columns, named };
}
