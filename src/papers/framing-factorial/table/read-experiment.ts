// A reader's experiment: three two-level factors, with a row for each condition or for each trial.
import { sum } from 'd3-array';
import { quote } from '../../../charts/text';
import { filled } from '../../../math/linear';
import { isNumber, truthOf } from '../../../table/cells';
import { listed, type Columns } from '../../../table/columns';
import { counted } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import { Question, type Option } from '../../../table/question';
import { claim, findHeader, need } from '../../../table/roles';
import type { Row } from '../../../table/sheet';
import { COUNTS, isOutcome, tally } from '../../../table/tally';
import { leaveTotalsOut, marginsAmong } from '../../../table/totals';
import { experimentOf, isExperiment } from './experiment-table';
import { isOn } from '../model/factorial';

const ACCEPTED = {
  accepted: '((is|was|n|num) )?(accept(ed|s|ances?)?|complied|answered|success(es)?)',
};
const OTHERS = { refused: '((is|was|n|num) )?(refus(ed|als?)|rejected|failures)', ...COUNTS };
const OUTCOMES = ['accepted', 'refused'];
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

/** The levels that a column holds, each as it is first written, commonest first. */
function levelsIn(columns: Columns, column: number): string[] {
  const written = new Map<string, number>();
  for (const text of columns.cells(column)) written.set(text, (written.get(text) ?? 0) + 1);
  written.delete('');
  const levels = new Map<string, [text: string, count: number]>();
  for (const [text, count] of written) {
    const [first, before] = levels.get(levelOf(text)) ?? [text, 0];
    levels.set(levelOf(text), [first, before + count]);
  }
  return [...levels.values()].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}

/** Gives each column its role, and returns the three factors. */
function findFactors(columns: Columns): number[] {
  findHeader(columns, { ...ACCEPTED, ...OTHERS });
  columns.offered.unshift('factor');
  claim(columns, ACCEPTED);
  const sizes = columns.names.map((_, j) => {
    const levels = levelsIn(columns, j);
    return levels.length - (levels.length < 6 ? marginsAmong(levels).length : 0);
  });
  const twoLevelled = (): number[] => columns.having().filter((j) => sizes[j] === 2);
  const take = (some: number[]): void => {
    if (some.length + columns.having('factor').length === 3)
      for (const j of some) columns.roles[j] = 'factor';
  };
  // First, since a factor may well be called “N” or “Weight”.
  if (columns.having('accepted').length)
    take(twoLevelled().filter((j) => columns.names[j].toLowerCase() !== 'trials'));
  claim(columns, OTHERS);
  need(columns, OUTCOMES, isOutcome);
  take(twoLevelled());
  // With no others to choose from, a column with a stray level is still meant as a factor.
  take(columns.having().filter((j) => sizes[j]));

  const factors = columns.having('factor');
  if (factors.length === 3) return factors;
  const rivals = factors.length > 3 ? factors : [...factors, ...twoLevelled()];
  const titles = listed(rivals.map((j) => columns.title(j)));
  if (rivals.length > 3) {
    throw new Question(
      `The fit takes three factors, and ${titles} could each be one. Which is not?`,
      rivals.map((j): Option => [`Ignore ${columns.title(j)}`, { [j]: 'ignored' }]),
    );
  }
  const rest = columns.having().filter((j) => !rivals.includes(j));
  throw new Error(
    `A factor column is missing. Three with two levels are needed, and this table has ${titles || 'none'}.` +
      rest
        .slice(0, 4)
        .map(
          (j) =>
            ` There ${sizes[j] === 1 ? 'is' : 'are'} ${counted(sizes[j], 'level')} in ${columns.label(j)}.`,
        )
        .join(''),
  );
}

function twoLevels(columns: Columns, column: number): string[] {
  const [first, second, third] = levelsIn(columns, column);
  const holding = (text: string): Row | undefined =>
    columns.rows.find(({ cells }) => (cells[column] ?? '') === text);
  if (third) {
    const cause = `${quote(third)} is a third level, besides ${quote(first)} and ${quote(second)}.`;
    columns.refuse(holding(third)!, column, cause);
  }
  if (!second) {
    const blank = holding('');
    if (blank)
      columns.refuse(blank, column, 'the cell is empty. If that means “off”, write no in it.');
    throw new Error(
      `The fit cannot be estimated: all of ${columns.label(column)} is ${quote(first)}, and a factor needs two levels.`,
    );
  }
  return [first, second].sort(byOnness);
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

export function readExperiment(columns: Columns): Digest {
  const factors = findFactors(columns);
  leaveTotalsOut(columns, factors);
  const levels = factors.map((column) => twoLevels(columns, column));
  const on = levels.map(([, level]) => levelOf(level));
  const outcomeOf = tally(columns, OUTCOMES, factors);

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
  columns.notes.push(`That is ${total}, in ${run} of the 8 conditions.`);
  return digest;
}
