// A market with a row for each user, and a column for each item.
import { transpose } from 'd3-array';
import { isMissing } from '../../../table/cells';
import type { Columns } from '../../../table/columns';
import { isSummary, saying } from '../../../table/headings';
import type { Digest } from '../../../table/param';
import { settled } from '../../../table/question';
import { leaveMarginsOut } from './margins';
import { checkSize, RELEVANCE } from './market-table';
import { couldBeIds, ordinary, saysItem, saysName, type Profile } from './profile';

const saysFact = saying('time stamp|date|year|age|zip( code)?|n|weight');

/** “4 stars” and “$3”, but not a date. */
const AMOUNT = /^\W?\d(?!\d*[-/:.]\d+[-/:.])/;

function assignRoles(columns: Columns, profiles: Profile[]): void {
  const { names, roles, answers } = columns;
  const headed = names.some(Boolean);
  const doubtful: number[] = [];
  for (const j of columns.having()) {
    const { texts, wordy, whole, variety } = profiles[j];
    const labelled = saysName(names[j]) || (!j && headed && (!names[j] || saysItem(names[j])));
    const first = !roles.includes('name');
    const amounts = texts.some((text) => AMOUNT.test(text));
    if (!texts.length) roles[j] = 'ignored';
    else if (wordy && (first || labelled))
      roles[j] = j && amounts && !labelled ? undefined : 'name';
    else if (wordy) roles[j] = amounts ? undefined : 'ignored';
    else if (labelled) roles[j] = whole && variety === 1 ? 'name' : undefined;
    else if (!saysFact(names[j]) && (names[j] || !headed)) roles[j] = 'item';
    if (!roles[j]) doubtful.push(j);
  }
  const items = columns.having('item').filter((j) => !isSummary(names[j]));
  const leading = roles.includes('name') ? -1 : 0;
  for (const j of items) {
    const others = ordinary(items.filter((k) => k !== j).map((k) => profiles[k]));
    if (!answers[j] && couldBeIds(profiles[j], others, j === leading)) doubtful.push(j);
  }
  for (const j of doubtful) roles[j] = undefined;
  for (const j of doubtful) {
    settled(answers, j, `Does ${columns.label(j)} hold the users’ ids, or an item’s relevances?`, {
      name: 'Ids',
      item: 'An item',
      ignored: 'Neither: ignore it',
    });
  }
}

export function readPerUser(columns: Columns, profiles: Profile[]): Digest {
  const { names, answers, notes } = columns;
  assignRoles(columns, profiles);
  leaveMarginsOut(columns);
  const items = columns.having('item');
  const { rows } = columns;
  const turned =
    columns.roles[0] === 'name' &&
    saysItem(names[0]) &&
    settled(answers, 'turned', `The names in ${columns.label(0)} may be items. What is each row?`, {
      yes: 'An item, with a column per user',
      no: 'A user, with a column per item',
    }) === 'yes';
  if (turned) checkSize(items.length, rows.length);
  else checkSize(rows.length, items.length);

  const number = columns.numbers(items);
  const relevances = rows.map((row) =>
    items.map((j) => {
      if (!isMissing(row.cells[j])) return number(row, j, RELEVANCE);
      if (answers.blanks) return 0;
      const doubt = `Row ${row.number}, ${columns.label(j)}: the cell ${row.cells[j] ? 'has no number' : 'is empty'}. Fill it in, or say that a missing relevance is 0.`;
      return +settled(answers, 'blanks', doubt, { 0: 'Count missing cells as 0' });
    }),
  );
  if (answers.blanks) notes.push('Missing cells count as 0.');
  if (turned) notes.push('Each row is an item, and each column a user.');
  return turned
    ? { names: rows.map((row) => columns.text(row, 0)), rows: transpose(relevances) }
    : { names: items.map((j, i) => names[j] || `Item ${i + 1}`), rows: relevances };
}
