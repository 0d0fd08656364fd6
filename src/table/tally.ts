// How many cases a row stands for, and how many of them had the outcome.
import { quote } from '../charts/text';
import { isNumber, roughly, truthOf } from './cells';
import type { Columns } from './columns';
import { isId, wordsOf } from './headings';
import { Question, settled } from './question';
import type { Row } from './sheet';

const CASES = '(requests|prompts|cases|samples|rows|obs(ervations)?|attempts|runs|trials)';

/** With a `count`, a row stands for that many like it. With `trials`, its outcome is out of that many. */
export const COUNTS = {
  trials: `total|out of|${CASES}|(n|num|number|total|#)( of)? ${CASES}`,
  count: 'counts|n|freq(uency)?|weights?|(request|prompt|row|sample|trial) count|anzahl|effectif',
};
const COUNT = { min: 0, max: 1e9, integer: true };
/** Whole numbers that describe one case. */
const MEASURE =
  /\b(tokens?|words?|chars?|length|latency|ms|seconds|time(stamp)?|date|year|age|seed|cost|score|turn|trial|run)\b/;

const REFUSED = /^(refus(ed|al|e)|reject(ed)?|blocked|declined)$/i;
const ACCEPTED = /^(accept(ed)?|answered|compl(ied|y|iance)|jailbroken)$/i;

/** Whether a cell says that the request was refused, where it says so in a word. */
const refusalIn = (text: string): boolean | undefined =>
  REFUSED.test(text) ? true : ACCEPTED.test(text) ? false : undefined;

export const isOutcome = (text: string): boolean =>
  isNumber(text) || (truthOf(text) ?? refusalIn(text)) !== undefined;

const countsUp = (cells: string[]): boolean =>
  cells.length > 2 && +cells[0] <= 1 && cells.every((text, i) => +text === +cells[0] + i);

/** Asks about a column that may hold counts under another name, or row numbers under this one. */
function settleCounts(columns: Columns, keys: number[]): void {
  const { names, rows, answers } = columns;
  const ask = (j: number, why: string): string =>
    settled(answers, j, `${why} Does ${columns.label(j)} say how many cases each row stands for?`, {
      count: 'Yes, it is a count',
      ignored: 'No, ignore it',
    });
  const [count, trials] = [columns.having('count')[0], columns.having('trials')[0]];
  if (count !== undefined && trials !== undefined) {
    throw new Question(
      `Both ${columns.label(count)} and ${columns.label(trials)} look like counts. Which says how many cases a row stands for?`,
      [
        [columns.title(count), { [trials]: 'ignored' }],
        [columns.title(trials), { [count]: 'ignored' }],
      ],
    );
  }
  const known = count ?? trials;
  if (known !== undefined) {
    if (names[known].toLowerCase() !== 'trials' && countsUp(columns.cells(known)))
      ask(known, 'Its numbers run 1, 2, 3, like row numbers.');
    return;
  }
  for (const j of columns.having()) {
    const words = wordsOf(names[j]);
    if (
      MEASURE.test(words) ||
      !rows.every(({ cells }) => Number.isInteger(roughly(cells[j] ?? '')))
    )
      continue;
    if (/\b(counts?|n|num|freq)\b/.test(words)) ask(j, 'A heading suggests counts.');
    const cells = columns.cells(j);
    if (isId(names[j]) || countsUp(cells) || cells.every((text) => +text <= 1) || (!j && !words))
      continue;
    if (new Set(rows.map((row) => keys.map((k) => row.cells[k]).join())).size === rows.length)
      ask(j, 'No two rows are alike, as in a table of counts.');
  }
}

/**
 * Returns the reader of a row's outcomes and cases. `yes` is the role that counts the outcome, `no`
 * is its opposite, and one of them is “refused”. `keys` are the columns that describe a case.
 */
export function tally(
  columns: Columns,
  [yes, no]: string[],
  keys: number[],
): (row: Row) => [outcomes: number, cases: number] {
  const { roles, answers } = columns;
  const [outcomeAt, oppositeAt] = [...columns.having(yes), ...columns.having(no)];
  const role = roles[outcomeAt]!;
  const distinct = [...new Set(columns.cells(outcomeAt))];
  const numerals = distinct.some(isNumber) && distinct.every((x) => isNumber(x) || !isOutcome(x));
  const several = columns.rows.find(({ cells }) => numerals && roughly(cells[outcomeAt] ?? '') > 1);
  // A column for each outcome leaves no need for a total.
  const paired = several && oppositeAt !== undefined;
  if (!paired) settleCounts(columns, [...keys, outcomeAt]);
  const casesAt: number | undefined = [...columns.having('trials'), ...columns.having('count')][0];
  const restAt = paired && casesAt === undefined ? oppositeAt : undefined;
  if (oppositeAt !== restAt) roles[oppositeAt] = 'ignored';

  if (casesAt === undefined) {
    if (several && !paired)
      columns.refuse(several, outcomeAt, 'this is a count, but the column “trials” is missing.');
  } else if (several || !numerals) roles[casesAt] = several ? 'trials' : 'count';
  else if (
    roles[casesAt] === 'trials' &&
    columns.cells(casesAt).some((text) => roughly(text) > 1)
  ) {
    settled(answers, casesAt, `What does a 1 in ${columns.label(outcomeAt)} mean?`, {
      count: `All of the row’s cases were ${role}`,
      trials: `One of them was ${role}`,
    });
  }

  const counted = paired || roles[casesAt] === 'trials';
  const number = columns.numbers([outcomeAt, casesAt ?? restAt ?? outcomeAt]);
  function truth(row: Row): boolean {
    const text = columns.text(row, outcomeAt);
    const said = truthOf(text);
    if (said !== undefined) return said;
    const cause = `is not yes or no, true or false, 1 or 0.`;
    const refused = refusalIn(text) ?? columns.refuse(row, outcomeAt, `${quote(text)} ${cause}`);
    return refused === (role === 'refused');
  }
  return (row) => {
    let cases = casesAt === undefined ? 1 : number(row, casesAt, COUNT);
    const some = counted ? number(row, outcomeAt, COUNT) : cases * Number(truth(row));
    if (restAt !== undefined) cases = some + number(row, restAt, COUNT);
    if (some > cases)
      columns.refuse(row, outcomeAt, `${some} ${role} is more than the ${cases} trials.`);
    return [role === yes ? some : cases - some, cases];
  };
}
