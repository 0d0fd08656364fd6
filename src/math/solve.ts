import { addScaled, filled, type Matrix, type Vector } from './linear';

/** Solves A·x = b by elimination. A is positive definite, so it needs no pivoting. */
export function solve(A: Matrix, b: Vector): Vector {
  const n = b.length;
  const rows = filled(n, (i) => [...A.slice(i * n, (i + 1) * n), b[i]]);
  rows.forEach((pivot, k) => {
    for (const row of rows) if (row !== pivot) addScaled(row, pivot, -row[k] / pivot[k]);
  });
  return rows.map((row, i) => row[n] / row[i]);
}

/** The diagonal of A⁻¹, which is where a regression's standard errors come from. */
export function inverseDiagonal(A: Matrix): Vector {
  const n = Math.sqrt(A.length);
  const unit = (j: number): Vector => filled(n, (i) => Number(i === j));
  return filled(n, (j) => solve(A, unit(j))[j]);
}
