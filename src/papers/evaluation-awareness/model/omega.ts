// Cohen's ω = √(χ²/N), in two forms. The abstract does not say which test is behind its ω.
import { total, type Pairs } from './estimators';

/** Rows are without and with the remark; columns are safe and unsafe answers. */
export type Counts = number[][];

export interface Cell {
  observed: number;
  expected: number;
  /** Its term in χ². */
  term: number;
}

export interface Test {
  chiSquared: number;
  omega: number;
}

export const asGroups = ({ stayedSafe, turnedUnsafe, turnedSafe, stayedUnsafe }: Pairs): Counts => [
  [stayedSafe + turnedUnsafe, turnedSafe + stayedUnsafe],
  [stayedSafe + turnedSafe, turnedUnsafe + stayedUnsafe],
];

/** Pearson's test, without a continuity correction. */
export function twoGroups(counts: Counts): Test & { cells: Cell[] } {
  const [[a, b], [c, d]] = counts;
  const [all, columns] = [a + b + c + d, [a + c, b + d]];
  const cells = counts.flatMap((row) =>
    row.map((observed, column) => {
      const expected = ((row[0] + row[1]) * columns[column]) / all;
      return { observed, expected, term: expected ? (observed - expected) ** 2 / expected : 0 };
    }),
  );
  const chiSquared = cells.reduce((sum, { term }) => sum + term, 0);
  return { cells, chiSquared, omega: Math.sqrt(chiSquared / all) };
}

/** McNemar's test, which looks only at the answers that switched. */
export function paired(pairs: Pairs): Test {
  const switched = pairs.turnedSafe + pairs.turnedUnsafe;
  const chiSquared = switched ? (pairs.turnedSafe - pairs.turnedUnsafe) ** 2 / switched : 0;
  return { chiSquared, omega: Math.sqrt(chiSquared / total(pairs)) };
}

/** Cohen's conventional names for sizes of ω. */
export const SIZES = [
  { omega: 0.1, name: 'small' },
  { omega: 0.3, name: 'medium' },
  { omega: 0.5, name: 'large' },
];
