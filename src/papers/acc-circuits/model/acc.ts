// ACC++ for one head and one pair of tokens.
import {
  addOuter,
  addScaled,
  dot,
  softmax,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { remember } from '../../../math/remember';
import { svd, type SingularTerm } from '../../../math/svd';
import { HEAD_SIZE, SCALE, WIDTH, type Head } from './attention';
import { reported } from '../reported';

export type Side = 'destination' | 'source';
export const SIDES: Side[] = ['destination', 'source'];

/** A head "fires" on a token when it gives it at least this much, out of n tokens in sight. */
export const threshold = (n: number): number => Math.min(1, reported.firing.value / n);

export function omega({ Q, K }: Head): Matrix {
  const product = zeros(WIDTH * WIDTH);
  for (let i = 0; i < Q.length; i += WIDTH)
    addOuter(product, Q.slice(i, i + WIDTH), K.slice(i, i + WIDTH));
  return product;
}

/** Ω's channels, strongest first. They depend on no prompt, so each head is decomposed once. */
export const channels = remember((head: Head): SingularTerm[] =>
  svd(omega(head), WIDTH).slice(0, HEAD_SIZE),
);

/** A candidate is a component on a channel, numbered component by component. */
export const candidate = (component: number, channel: number): number =>
  component * HEAD_SIZE + channel;
export const componentOf = (id: number): number => Math.floor(id / HEAD_SIZE);
export const channelOf = (id: number): number => id % HEAD_SIZE;

/**
 * Each candidate's row of scores. `xs` are the residuals in sight, ending at the destination, and
 * `outputs` splits them by component.
 */
export function candidateRows(head: Head, xs: Vector[], outputs: Vector[][], side: Side): Vector[] {
  const d = xs.length - 1;
  return outputs.flatMap((output) => {
    const [asking, asked] = side === 'destination' ? [output, xs] : [xs, output];
    return channels(head).map(({ sigma, u, v }) => {
      const strength = SCALE * sigma * dot(asking[d], u);
      return xs.map((_, j) => strength * dot(v, asked[j]));
    });
  });
}

export function total(rows: Vector[]): Vector {
  const scores = zeros(rows[0].length);
  for (const row of rows) addScaled(scores, row);
  return scores;
}

/** The scores once some candidates are removed. */
export function without(rows: Vector[], removed: number[]): Vector {
  const scores = total(rows);
  for (const id of removed) addScaled(scores, rows[id], -1);
  return scores;
}

export const INTERVALS = 64;

/** Each row's credit for the attention on `source`, as the scores fade in from zero. */
export function integratedGradients(rows: Vector[], source: number, intervals = INTERVALS): Vector {
  const scores = total(rows);
  // The integrand is linear in the row, so one averaged slope of the softmax serves them all.
  const slope = zeros(scores.length);
  for (let i = 0; i <= intervals; i++) {
    const p = softmax(scores.map((score) => (score * i) / intervals));
    const weight = ((i % intervals ? 1 : 0.5) * p[source]) / intervals;
    addScaled(slope, p, -weight);
    slope[source] += weight;
  }
  return rows.map((row) => dot(row, slope));
}

export interface Trace {
  /** Candidates, in the order removed. */
  signals: number[];
  /** Attention on the source at the start, and after each removal. */
  attention: Vector;
}

/** Removes rows in order of credit until the attention on `source` is under τ. */
export function trace(
  rows: Vector[],
  source: number,
  tau: number,
  credit = integratedGradients(rows, source),
): Trace {
  const ranked = rows.map((_, id) => id).sort((a, b) => credit[b] - credit[a] || a - b);
  const scores = total(rows);
  const attention = [softmax(scores)[source]];
  for (const id of ranked) {
    if (attention.at(-1)! < tau) break;
    addScaled(scores, rows[id], -1);
    attention.push(softmax(scores)[source]);
  }
  return { signals: ranked.slice(0, attention.length - 1), attention };
}
