// Three sentences at their true distances, under a plate that squeezes the wording direction.
import type { Point } from '../../../charts/geometry';
import { clamp } from '../../../math/scalar';
import { distance, type Comparison, type Speaker } from '../model/sentences';

const UNIT = 112;
export const ME = { x: 52, y: 146 };
/** From my ally down to the plate. */
export const CLEARANCE = 18;

/** My ally hangs straight below me, and my opponent's two distances fix the third corner. */
export function corners({ ally, opponent, between }: Comparison): Record<Speaker, Point> {
  const [toAlly, toOpponent, apart] = [ally, opponent, between].map(distance);
  const drop = toAlly > 1e-6 ? (toOpponent ** 2 + toAlly ** 2 - apart ** 2) / (2 * toAlly) : 0;
  return {
    mine: ME,
    ally: { x: ME.x, y: ME.y + UNIT * toAlly },
    opponent: {
      x: ME.x + UNIT * Math.sqrt(Math.max(0, toOpponent ** 2 - drop ** 2)),
      y: ME.y + UNIT * drop,
    },
  };
}

/** The weight that puts the plate here. It inverts the ally's distance, √(8λ / (1 + 4λ)). */
export function lambdaAt({ y }: Point): number {
  const squared = clamp((y - CLEARANCE - ME.y) / UNIT, 0, 1.3) ** 2;
  return squared / (8 - 4 * squared);
}
