// A head small enough to work by hand: its lists have two numbers.
import { dot, softmax, zeros, addScaled, type Vector } from '../../../math/linear';
import { svd } from '../../../math/svd';

export const OMEGA = [6, -4, 8, 3];
export const TOKENS = [
  { name: 'Ann', y: [1, 1] },
  { name: 'Bob', y: [1, -1] },
  { name: '“and”', y: [0, 0] },
];

export interface Channel {
  sigma: number;
  u: Vector;
  v: Vector;
  /** x·u */
  asks: number;
  /** y·v, for each token. */
  answers: Vector;
  row: Vector;
}

/** Clears the last digits, so that a shadow of nothing is 0 in every engine. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** Negating both u and v changes nothing, so each pair is turned to give Ann a positive shadow. */
const PAIRS = svd(OMEGA, 2).map(({ sigma, u, v }) => {
  const sign = Math.sign(dot(TOKENS[0].y, v));
  const turned = (direction: Vector): Vector => direction.map((part) => tidy(sign * part));
  return { sigma: tidy(sigma), u: turned(u), v: turned(v) };
});

export function listen(
  x: Vector,
  muted: number[],
): { channels: Channel[]; scores: Vector; attention: Vector } {
  const channels = PAIRS.map(({ sigma, u, v }) => {
    const [asks, answers] = [tidy(dot(x, u)), TOKENS.map(({ y }) => dot(y, v))];
    return { sigma, u, v, asks, answers, row: answers.map((one) => tidy(sigma * asks * one)) };
  });
  const scores = zeros(TOKENS.length);
  channels.forEach(({ row }, k) => muted.includes(k) || addScaled(scores, row));
  return { channels, scores: scores.map(tidy), attention: softmax(scores) };
}
