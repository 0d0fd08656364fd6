// The two contrastive losses by hand. Codes are unit arrows in a plane, with the anchor at 0°.
import type { Vector } from '../../../math/linear';
import { contrast, TEMPERATURE } from './losses';

/** In degrees: Ada's altered copy lies on her recording, and another tune at right angles to it. */
export const [COPY, OTHER] = [0, 90];

export function arrowAt(degrees: number): Vector {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

/** One positive against one negative, each scored exp(cosine / T). */
export interface Duel {
  scores: number[];
  /** The positive's share of the two scores. */
  share: number;
  loss: number;
}

function duel(positive: number, negative: number): Duel {
  const codes = [0, positive, negative].map(arrowAt);
  const scores = codes.slice(1).map(([cosine]) => Math.exp(cosine / TEMPERATURE));
  const { loss } = contrast(codes, [{ anchor: 0, positives: [1], negatives: [2] }]);
  return { scores, share: scores[0] / (scores[0] + scores[1]), loss };
}

export const pullAt = (pivot: number): Duel => duel(pivot, OTHER);
export const pushAt = (pivot: number): Duel => duel(COPY, pivot);
