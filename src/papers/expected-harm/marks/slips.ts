// Where the two requests of the opening story stand as it goes on, in a panel's units.
import type { Point } from '../../../charts/geometry';
import { clamp } from '../../../math/scalar';
import type { Kind } from '../model/harm';
import { LANE_WIDTH, type Resting, type Yard } from './lanes';

export const CARD = { width: 164, tall: 318, short: 116, gap: 12 };
const [THUMBNAIL, THUMBNAIL_REACH] = [0.27, 21];

export interface Pose {
  picture: Point & { scale: number };
  ring: Point & { r: number };
}

export const cardLeft = (index: number): number => index * (CARD.width + CARD.gap);

export function onTallCard(index: number, { severity }: Kind): Pose {
  const x = cardLeft(index) + CARD.width / 2;
  return { picture: { x, y: 110, scale: 1 }, ring: { x, y: 274, r: 17 * Math.sqrt(severity) } };
}

export function onShortCard(index: number, { severity }: Kind): Pose {
  const left = cardLeft(index);
  return {
    picture: { x: left + 42, y: 59, scale: 0.44 },
    ring: { x: left + 121, y: 59, r: 15 * Math.sqrt(severity) },
  };
}

/** The picture stands on top of the pile that its ring is in, or beside a pile that leaves no room. */
export function inLane(ring: Resting, crowd: Resting[], { gate, floor }: Yard): Pose {
  const pile = crowd.filter(({ cost, refused }) => cost === ring.cost && refused === ring.refused);
  const top = Math.min(...pile.map(({ y, r }) => y - r));
  const middle = LANE_WIDTH * (ring.cost + 0.5);
  const highest = (ring.refused || gate === floor ? 0 : gate) + THUMBNAIL_REACH + 5;
  const above = top - THUMBNAIL_REACH - 3;
  const place =
    above >= highest - 1
      ? { x: clamp(ring.x, middle - 5, middle + 5), y: above }
      : { x: middle + LANE_WIDTH / 2 + THUMBNAIL_REACH - 2, y: Math.max(highest, top) };
  return { ring, picture: { ...place, scale: THUMBNAIL } };
}
