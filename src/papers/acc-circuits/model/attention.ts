// One attention head at one destination token, forwards and backwards.
import {
  addOuter,
  addScaled,
  dot,
  multiply,
  multiplyTransposed,
  softmax,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';

export const WIDTH = 24;
export const HEAD_SIZE = 8;
export const SCALE = 1 / Math.sqrt(HEAD_SIZE);

/** Each matrix is HEAD_SIZE × WIDTH, so the paper's Ω is Qᵀ·K, and the head writes through Oᵀ. */
export type Head = Record<'Q' | 'K' | 'V' | 'O', Matrix>;

export interface Look {
  query: Vector;
  /** Ωᵀ·x / √d: its dot product with a token's residual is that token's score. */
  wanted: Vector;
  /** One for each token up to and including the destination. */
  scores: Vector;
  attention: Vector;
  blend: Vector;
  value: Vector;
  output: Vector;
}

/** What a head writes when it shares its attention among the residuals in this way. */
export function gather(
  head: Head,
  xs: Vector[],
  attention: Vector,
): Pick<Look, 'blend' | 'value' | 'output'> {
  const blend = zeros(WIDTH);
  for (let j = 0; j < attention.length; j++) addScaled(blend, xs[j], attention[j]);
  const value = multiply(head.V, blend);
  return { blend, value, output: multiplyTransposed(head.O, value) };
}

export function attend(head: Head, xs: Vector[], destination: number): Look {
  const query = multiply(head.Q, xs[destination]);
  for (let i = 0; i < HEAD_SIZE; i++) query[i] *= SCALE;
  const wanted = multiplyTransposed(head.K, query);
  const scores: Vector = [];
  for (let j = 0; j <= destination; j++) scores.push(dot(wanted, xs[j]));
  const attention = softmax(scores);
  const { blend, value, output } = gather(head, xs, attention);
  return { query, wanted, scores, attention, blend, value, output };
}

/** Adds the effect of `dOutput` to the head's gradient `dHead` and the residuals' `dXs`. */
export function attendBackwards(
  head: Head,
  xs: Vector[],
  { query, wanted, attention, blend, value }: Look,
  dOutput: Vector,
  dHead: Head,
  dXs: Vector[],
): void {
  const destination = attention.length - 1;
  addOuter(dHead.O, value, dOutput);
  const dValue = multiply(head.O, dOutput);
  addOuter(dHead.V, dValue, blend);
  const dBlend = multiplyTransposed(head.V, dValue);

  const average = dot(dBlend, blend);
  const dWanted = zeros(WIDTH);
  for (let j = 0; j <= destination; j++) {
    const dScore = attention[j] * (dot(dBlend, xs[j]) - average);
    addScaled(dWanted, xs[j], dScore);
    addScaled(dXs[j], dBlend, attention[j]);
    addScaled(dXs[j], wanted, dScore);
  }

  addOuter(dHead.K, query, dWanted);
  const dQuery = multiply(head.K, dWanted);
  for (let i = 0; i < HEAD_SIZE; i++) dQuery[i] *= SCALE;
  addOuter(dHead.Q, dQuery, xs[destination]);
  addScaled(dXs[destination], multiplyTransposed(head.Q, dQuery));
}
