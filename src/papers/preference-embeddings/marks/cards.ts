import { sort } from 'd3-array';
import { filled } from '../../../math/linear';
import type { Margin } from '../model/margins';

export const CARDS = 20;

const angle = ([stance, wording]: Margin): number => Math.atan2(wording, stance);

/**
 * A few triplets to stand for many. A verdict depends only on the margin's angle, so cards taken
 * evenly by angle are right as often as the whole set, to within one card, at every weight.
 */
export function deal(margins: Margin[]): Margin[] {
  const ordered = sort(margins, angle);
  const cards = filled(CARDS, (i) => ordered[Math.floor(((i + 0.5) * ordered.length) / CARDS)]);
  return sort(cards, (card) => Math.abs(angle(card)));
}
