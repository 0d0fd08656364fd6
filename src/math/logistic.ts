// Logistic regression, p = σ(x·b), by Newton's method.
import { addScaled, dot, maxNorm, zeros, type Matrix, type Vector } from './linear';
import { sigmoid } from './scalar';
import { inverseDiagonal, solve } from './solve';

/** Counts may be fractional: a case of weight w is w trials, with w or 0 of them accepted. */
export interface BinomialRow {
  /** Include a 1 for an intercept. */
  x: Vector;
  accepted: number;
  trials: number;
}

export interface LogisticFit {
  coefficients: Vector;
  /** Standard errors. With a penalty, they come from the penalised curvature. */
  errors: Vector;
}

export const NOT_ESTIMABLE = 'not estimable';
export type NotEstimable = typeof NOT_ESTIMABLE;

const MOST_STEPS = 50;
/** The error squares at each step, so one this small leaves only rounding. */
const TOLERANCE = 1e-8;
/** Beyond this variance inflation, a column is a mix of the others up to rounding. */
const COLLINEAR = 1e11;

const softplus = (z: number): number => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** The penalised negative log-likelihood, with minus its gradient (the score) and its Hessian. */
function survey(
  rows: BinomialRow[],
  penalty: Vector,
  b: Vector,
): { loss: number; score: Vector; H: Matrix } {
  const n = b.length;
  const [score, H] = [zeros(n), zeros(n * n)];
  let loss = 0;
  for (const { x, accepted, trials } of rows) {
    const z = dot(x, b);
    // 1 − p would round to zero as a fit runs away, and pass for convergence.
    const [p, q, refused] = [sigmoid(z), sigmoid(-z), trials - accepted];
    loss += accepted * softplus(-z) + refused * softplus(z);
    addScaled(score, x, accepted * q - refused * p);
    for (let i = 0; i < n; i++) {
      const weight = trials * p * q * x[i];
      for (let j = 0; j < n; j++) H[i * n + j] += weight * x[j];
    }
  }
  penalty.forEach((strength, j) => {
    loss += (strength * b[j] ** 2) / 2;
    score[j] -= strength * b[j];
    H[j * n + j] += strength;
  });
  return { loss, score, H };
}

/**
 * The share of a step to take. When the rows' sizes differ widely, a full step can throw a small
 * row so far that its curvature is lost in rounding, so no row's log-odds may move by much.
 */
function strideOf(rows: BinomialRow[], b: Vector, step: Vector): number {
  let stride = 1;
  for (const { x, trials } of rows)
    if (trials) stride = Math.min(stride, (3 + Math.abs(dot(x, b)) / 2) / Math.abs(dot(x, step)));
  return stride;
}

/**
 * Maximises the log-likelihood less ½ Σ penalty[j]·b[j]², with no pseudo-counts. The fit is not
 * estimable when a coefficient runs off to infinity, or when the rows cannot tell two apart.
 */
export function fitLogistic(rows: BinomialRow[], penalty: Vector = []): LogisticFit | NotEstimable {
  if (!rows.length) return NOT_ESTIMABLE;
  const b = zeros(rows[0].x.length);
  let here = survey(rows, penalty, b);
  for (let i = 0; i < MOST_STEPS; i++) {
    const { loss, score, H } = here;
    const step = solve(H, score);
    if (!step.every(Number.isFinite)) break;
    const stride = strideOf(rows, b, step);
    addScaled(b, step, stride);
    if (maxNorm(step) < TOLERANCE) {
      const variances = inverseDiagonal(H);
      const distinct = variances.every((v, j) => v > 0 && v * H[j * b.length + j] < COLLINEAR);
      return distinct ? { coefficients: b, errors: variances.map(Math.sqrt) } : NOT_ESTIMABLE;
    }
    here = survey(rows, penalty, b);
    // Back off by halves from a step that made things worse.
    for (let back = stride / 2; here.loss > loss * (1 + 1e-12) && back > 1e-9; back /= 2) {
      addScaled(b, step, -back);
      here = survey(rows, penalty, b);
    }
  }
  return NOT_ESTIMABLE;
}
