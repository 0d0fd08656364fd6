// The totals and averages that a pivot table adds to a market, as rows or as columns.
import { mean, sum } from 'd3-array';
import { quote } from '../../../charts/text';
import { roughly } from '../../../table/cells';
import type { Columns } from '../../../table/columns';
import { isSummary } from '../../../table/headings';
import { settled } from '../../../table/question';
import { labelOf } from './profile';

/** Whether a line holds the sums or the means of the others, to the places that it shows. */
function sumsUp(line: string[], others: string[][], labelled: boolean): boolean {
  const matches = (summary: (values: number[]) => number | undefined): boolean =>
    line.every((text, k) => {
      const places = /[.,](\d+)/.exec(text)?.[1].length ?? 0;
      const values = others.map((other) => roughly(other[k]));
      const whole = values.every((value) => !(value % 1));
      // Allowing for rounding at few places would make many an ordinary line match by chance.
      const slack = labelled || places > (whole ? 0 : 1) ? 0.5 / 10 ** places : 0;
      const expected = summary(values) ?? 0;
      const off = Math.abs((text ? roughly(text) : 0) - expected);
      return off <= slack / (text.endsWith('%') ? 100 : 1) + 1e-9 * expected;
    });
  const varied = others.some((other) => other.some((text, k) => text !== others[0][k]));
  return (labelled || (varied && line.length > 1)) && (matches(sum) || matches(mean));
}

/**
 * The lines that may be totals, by index. One is sure if its label and its numbers both say so.
 * Without a label, only the last two are tried, each against the lines before it.
 */
function suspects(labels: string[], lines: string[][]): [index: number, sure: boolean][] {
  // “Max” and “Min” are also people.
  const some = labels.some(isSummary);
  const labelled = labels.map((label) => isSummary(label) || (some && /^(max|min)$/i.test(label)));
  const plain = [...lines.keys()].filter((i) => !labelled[i]);
  const others = plain.map((i) => lines[i]);
  return lines.flatMap((line, i): [number, boolean][] => {
    if (labelled[i]) return [[i, sumsUp(line, others, true)]];
    const back = [1, 2].find((k) => plain.at(-k) === i);
    return back && sumsUp(line, others.slice(0, -back), false) ? [[i, false]] : [];
  });
}

export function leaveMarginsOut(columns: Columns): void {
  const { answers, names, roles } = columns;
  const items = columns.having('item');
  const users = columns.rows.filter((row) => !isSummary(labelOf(row)));
  const down = items.map((j) => users.map(({ cells }) => cells[j] ?? ''));
  const headings = items.map((j) => names[j]);
  for (const [i, sure] of suspects(headings, down)) {
    const j = items[i];
    if (answers[j]) continue;
    roles[j] = sure ? 'ignored' : undefined;
    if (sure) continue;
    settled(answers, j, `Is ${columns.label(j)} an item, or a total or average of the others?`, {
      ignored: 'A total or average: ignore it',
      item: 'An item',
    });
  }

  const { rows } = columns;
  const kept = columns.having('item');
  const across = rows.map(({ cells }) => kept.map((j) => cells[j] ?? ''));
  for (const [i, sure] of suspects(rows.map(labelOf), across)) {
    const [{ number }, label] = [rows[i], labelOf(rows[i])];
    const doubt = `Is row ${number}${label && ` (${quote(label)})`} a user, or a total or average of the others?`;
    const labels = { out: 'A total or average: leave it out', in: 'A user' };
    if (sure || settled(answers, `row ${number}`, doubt, labels) === 'out')
      columns.leaveOut([rows[i]], 'a total or average');
  }
}
