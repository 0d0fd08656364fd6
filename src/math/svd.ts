import { SVD } from 'svd-js';
import { filled, type Matrix, type Vector } from './linear';

/** One term σ·u·vᵀ of a matrix, with u and v of unit length. */
export interface SingularTerm {
  sigma: number;
  u: Vector;
  v: Vector;
}

/** The singular value decomposition, largest term first, of a matrix no wider than it is tall. */
export function svd(A: Matrix, columns: number): SingularTerm[] {
  const { q, u, v } = SVD(
    filled(A.length / columns, (i) => A.slice(i * columns, (i + 1) * columns)),
  );
  return q
    .map((sigma, k) => ({ sigma, u: u.map((row) => row[k]), v: v.map((row) => row[k]) }))
    .sort((a, b) => b.sigma - a.sigma);
}
