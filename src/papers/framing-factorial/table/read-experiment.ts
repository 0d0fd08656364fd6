// A reader's experiment: three two-level factors, with a row for each condition or for each trial.
import { rollups, sum } from 'd3-array';
import { quote } from '../../../charts/text';
import { filled } from '../../../math/linear';
import { isNumber, truthOf } from '../../../table/cells';
import { headed, listed, type Columns } from '../../../table/columns';
import { counted } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import type { Reading } from '../../../table/reading';
import type { Row, Sheet } from '../../../table/sheet';
import { experimentOf, isExperiment } from './experiment-table';
import { isOn } from '../model/factorial';

const MOST_TRIALS = 1e9;
const OFF =
  /^(off|none|absent|without|control|baseline|plain|neutral|default|low|[-−])$|^(no|not|without)\b/i;

/** Yes, TRUE and 1 are one level, however they are mixed. */
const levelOf = (text: string): string => String(truthOf(text) ?? text.toLowerCase());

/** Orders two levels from “off” to “on”, whatever the order of the rows. */
function byOnness(a: string, b: string): number {
  const sense = (text: string): number => Number(truthOf(text) ?? (OFF.test(text) ? 0 : 0.5));
  const size = (text: string): number => parseFloat(text.replace('−', '-').replace(',', '.'));
  if (isNumber(a) && isNumber(b)) return size(a) - size(b);
  return sense(a) - sense(b) || a.localeCompare(b, 'en', { numeric: true });
}

/** The first row with each level that the column holds, commonest first. */
const levelsIn = ({ rows }: Columns, column: number): Row[] =>
  rollups(
    rows.filter(({ cells }) => cells[column]),
    (same) => same,
    ({ cells }) => levelOf(cells[column]),
  )
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([, [first]]) => first);

function factorColumns(columns: Columns, outcomes: number[]): number[] {
  const others = [...columns.names.keys()].filter(
    (j) => !outcomes.includes(j) && columns.rows.some(({ cells }) => cells[j]),
  );
  const factors =
    others.length > 3 ? others.filter((j) => levelsIn(columns, j).length === 2) : others;
  const named = (some: number[]): string =>
    listed(some.map((j) => columns.names[j] || `column ${j + 1}`));
  if (factors.length !== 3) {
    const found = others.map((j) => `${columns.label(j)} has ${levelsIn(columns, j).length}`);
    throw new Error(
      others.length > 3
        ? `Exactly three columns must have two levels, but ${found.slice(0, 8).join(', ')}. Keep only the three factors.`
        : `A factor column is missing. Three are needed, and this table has ${named(others) || 'none'}.`,
    );
  }
  const ignored = others.filter((j) => !factors.includes(j));
  if (ignored.length) columns.notes.push(`Ignored, for not having two levels: ${named(ignored)}.`);
  return factors;
}

function twoLevels(columns: Columns, column: number): string[] {
  const [first, second, third] = levelsIn(columns, column);
  const text = (row: Row): string => row.cells[column];
  if (third) {
    const cause = `${quote(text(third))} is a third level, besides ${listed([first, second].map(text))}.`;
    columns.refuse(third, column, cause);
  }
  if (!second) {
    const blank = columns.rows.find((row) => !text(row));
    if (blank)
      columns.refuse(blank, column, 'the cell is empty. If that means “off”, write no in it.');
    throw new Error(
      `The fit cannot be estimated: all of ${columns.label(column)} is ${quote(text(first))}, and a factor needs two levels.`,
    );
  }
  return [first, second].map(text).sort(byOnness);
}

function whyNotEstimable(digest: Digest): string {
  const { factors, cells } = experimentOf(digest);
  for (const [j, { name, off, on }] of factors.entries()) {
    for (const level of [off, on]) {
      const side = cells.filter((_, corner) => isOn(corner, j) === (level === on));
      const [accepted, trials] = [sum(side, (c) => c.accepted), sum(side, (c) => c.trials)];
      if (trials && (!accepted || accepted === trials))
        return `${accepted ? 'every' : 'no'} trial was accepted where ${quote(name)} is ${quote(level)}, so its odds ratio is zero or infinite`;
    }
  }
  return 'too few of the eight conditions have both acceptances and refusals to tell the factors apart';
}

export function readExperiment(sheet: Sheet): Reading {
  const columns = headed(sheet, ['accepted']);
  const [acceptedAt, trialsAt] = ['accepted', 'trials'].map((name) => columns.find(name));
  const counts = trialsAt >= 0;
  const count = columns.rows.find(({ cells }) => +cells[acceptedAt] > 1);
  if (!counts && count)
    columns.refuse(count, acceptedAt, 'this is a count, but the column “trials” is missing.');
  const factors = factorColumns(columns, [acceptedAt, trialsAt]);
  const levels = factors.map((column) => twoLevels(columns, column));
  const on = levels.map(([, level]) => levelOf(level));

  const number = columns.numbers(counts ? [acceptedAt, trialsAt] : []);
  function outcomeOf(row: Row): number[] {
    if (!counts) return [Number(columns.truth(row, acceptedAt)), 1];
    const [accepted, trials] = [acceptedAt, trialsAt].map((column) =>
      number(row, column, { min: 0, max: MOST_TRIALS, integer: true }),
    );
    if (accepted > trials)
      columns.refuse(row, acceptedAt, `${accepted} accepted is more than the ${trials} trials.`);
    return [accepted, trials];
  }

  const rows = filled(8, () => [0, 0]);
  for (const row of columns.rows) {
    const corner = sum(factors, (j, f) => Number(levelOf(columns.text(row, j)) === on[f]) << f);
    outcomeOf(row).forEach((value, k) => (rows[corner][k] += value));
  }
  const names = factors.flatMap((j, f) => [columns.names[j] || `Factor ${f + 1}`, ...levels[f]]);
  const digest = { names, rows };
  if (!isExperiment(digest))
    throw new Error(`The fit cannot be estimated: ${whyNotEstimable(digest)}.`);

  const run = rows.filter(([, trials]) => trials).length;
  const total = counted(
    sum(rows, ([, trials]) => trials),
    'trial',
  );
  return { digest, notes: [...columns.notes, `That is ${total}, in ${run} of the 8 conditions.`] };
}
