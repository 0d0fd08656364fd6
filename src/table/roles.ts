// Finding columns by their headings, for a table whose columns have set meanings.
import { greatest } from 'd3-array';
import { quote } from '../charts/text';
import { isNumber } from './cells';
import { listed, type Columns } from './columns';
import { saying } from './headings';
import { Question, type Option } from './question';
import type { Row } from './sheet';

/** Each role, with a pattern for its other names. */
export type Vocabulary = Record<string, string>;

/** From the surest match to the loosest. A nested JSON key goes by its last part. */
function matchers(role: string, others: string): ((heading: string) => boolean)[] {
  const other = saying(`${role}|${others}`);
  return [
    (heading) => heading.toLowerCase() === role,
    saying(role),
    (heading) => other(heading) || other(heading.split('.').at(-1)!),
  ];
}

/** Starts the table at the row that names the most roles. */
export function findHeader(columns: Columns, vocabulary: Vocabulary): void {
  const tests = Object.entries(vocabulary).map(([role, others]) => matchers(role, others)[2]);
  const rows = columns.sheet.rows.slice(0, 50);
  const named = ({ cells }: Row): number => tests.filter((test) => cells.some(test)).length;
  // A title may say one of the names too, but it is narrower than the table.
  const wide = ({ cells }: Row): boolean => cells.length >= Math.max(2, columns.width - 1);
  const worded = ({ cells }: Row): boolean => !cells.some(isNumber);
  const header = greatest(rows, (row) => (wide(row) ? 1 + (worded(row) ? named(row) : 0) : 0))!;
  columns.offered = Object.keys(vocabulary);
  columns.start(rows.indexOf(header), named(header) > 1 || worded(header));
}

/** Asks which one of these columns has the role. */
export function askWhich(columns: Columns, role: string, among: number[]): never {
  const options = among.map((j): Option => [
    columns.title(j),
    Object.fromEntries(among.map((k) => [k, k === j ? role : 'ignored'])),
  ]);
  const labels = among.map((j) => columns.label(j)).join(' or ');
  throw new Question(`Which is the ${quote(role)} column: ${labels}?`, options);
}

/** Gives each role to the column whose heading says it, unless the reader has chosen one. */
export function claim(columns: Columns, vocabulary: Vocabulary): void {
  const contested: [string, number[]][] = [];
  for (const [role, others] of Object.entries(vocabulary)) {
    const free = columns.having();
    const found = [
      columns.having(role),
      ...matchers(role, others).map((test) => free.filter((j) => test(columns.names[j]))),
    ].find((some) => some.length);
    if (found?.length === 1) columns.roles[found[0]] = role;
    else if (found) contested.push([role, found]);
  }
  if (contested.length) askWhich(columns, ...contested[0]);
}

/** Asks for a column if none has any of these roles, offering those whose cells would fit. */
export function need(columns: Columns, roles: string[], fits: (cell: string) => boolean): void {
  if (roles.some((role) => columns.having(role).length)) return;
  const options = columns
    .having()
    .filter((j) => fits(columns.rows[0].cells[j] ?? ''))
    .slice(0, 6)
    .flatMap((j) =>
      roles.map((role): Option => [
        columns.title(j) + (roles[1] ? ` means ${role}` : ''),
        { [j]: role },
      ]),
    );
  const found = listed(columns.names.map((_, j) => columns.title(j)));
  const text = `The column ${quote(roles[0])} is missing. This table has ${found}.`;
  throw options.length ? new Question(`${text} Is it one of these?`, options) : new Error(text);
}
