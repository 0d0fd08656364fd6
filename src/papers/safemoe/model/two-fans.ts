// The smallest router: two experts, three words, and one number to learn.
import { dot, softmax, type Vector } from '../../../math/linear';
import { sigmoid } from '../../../math/scalar';

export const CANDIDATES = ['spoiler A', 'spoiler B', 'hush'];
export const HUSH = 2;

/** Each expert's scores for the candidates, when their favourite spoilers differ and when they agree. */
export const PAIRS = {
  different: [
    [3, -5, 2],
    [-5, 3, 2],
  ],
  same: [
    [3, -5, 2],
    [4, -3, 2],
  ],
};

export interface Blend {
  /** The first expert's share. */
  w: number;
  scores: Vector;
  chances: Vector;
  loss: number;
  /** Of the loss, in the gap. */
  slope: number;
}

/** `gap` is the first expert's router score minus the second's. */
export function blendTwo([first, second]: Vector[], gap: number): Blend {
  const w = sigmoid(gap);
  const scores = first.map((score, k) => w * score + (1 - w) * second[k]);
  const chances = softmax(scores);
  const apart = first.map((score, k) => score - second[k]);
  const slope = w * (1 - w) * (dot(chances, apart) - apart[HUSH]);
  return { w, scores, chances, loss: -Math.log(chances[HUSH]), slope };
}

/** One step of gradient descent at rate 2, to the digits that a reader would keep. */
export const stepDown = (gap: number, slope: number): number =>
  Number((gap - 2 * slope).toFixed(2));
