// Rounds a table to whole requests, so that they can be drawn one by one.
import { cumsum, sum } from 'd3-array';
import { filled } from '../../../math/linear';
import { COSTS, type Kind, type Row } from './harm';

export interface Request extends Kind {
  refused: boolean;
}

/** Whole numbers near the amounts. Rounding the running total keeps their sum right. */
function apportion(amounts: number[]): number[] {
  const totals = [0, ...cumsum(amounts)].map(Math.round);
  return amounts.map((_, i) => totals[i + 1] - totals[i]);
}

/** About `size` requests in the table's proportions: a list for each cost, most severe first. */
export function crowd(rows: Row[], size: number): Request[][] {
  const weightOf = (some: Row[]): number => sum(some, ({ weight }) => weight);
  const columns = COSTS.map((cost) =>
    rows.filter((row) => row.cost === cost && row.weight).sort((a, b) => b.severity - a.severity),
  );
  const sizes = apportion(columns.map((column) => (size * weightOf(column)) / weightOf(rows)));
  return columns.map((column, cost) => {
    const counts = apportion(column.map(({ weight }) => (sizes[cost] * weight) / weightOf(column)));
    const members = column.flatMap((row, i) => filled(counts[i] || 0, () => row));
    const refusals = apportion(members.map(({ refused }) => refused));
    return members.map(({ severity }, i) => ({ severity, cost, refused: refusals[i] > 0 }));
  });
}
