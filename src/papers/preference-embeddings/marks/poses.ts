// Where residents stand, and where they hold their placards.
import { mean } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Point } from '../../../charts/geometry';
import { PLACARDS, type Standing } from '../model/placards';

export interface Spot extends Point {
  scale: number;
}

export interface Pose {
  feet: Spot;
  board: Spot;
  /** The side of the hand that holds the pole. */
  hand: number;
}

/** A coat's colour: blue would close the street, and grey would keep the cars. */
export const coat = (closes: boolean): string => (closes ? 'method' : 'baseline');

/** Three residents close up: one on the left, me, and one on the right. */
export const TRIO: Pose[] = [
  { feet: { x: 50, y: 308, scale: 1.9 }, board: { x: 70, y: 183, scale: 1.1 }, hand: 1 },
  { feet: { x: 162, y: 312, scale: 2.3 }, board: { x: 172, y: 128, scale: 1.3 }, hand: 1 },
  { feet: { x: 290, y: 308, scale: 1.9 }, board: { x: 270, y: 183, scale: 1.1 }, hand: -1 },
];

const MIDDLE = { x: 170, y: 206 };
const fromMiddle = scaleLinear([0.5, 1.6], [25, 42]).clamp(true);
const betweenRows = scaleLinear([0.25, 0.95], [52, 68]).clamp(true);

/** Each side keeps to its half of the square. The gaps follow the scorer's distances. */
export function inSquare(standings: Standing[], grouped: boolean): Pose[] {
  const rows = betweenRows(grouped ? mean(standings, ({ fromAllies }) => fromAllies)! : 2);
  return PLACARDS.map(({ pair, side }, who) => {
    const y = MIDDLE.y + rows * (pair - 1);
    const aside = fromMiddle(grouped ? standings[who].fromOpposite : 2);
    return {
      feet: { x: MIDDLE.x + side * (aside - 2), y, scale: 1 },
      board: { x: MIDDLE.x + side * (98 + 0.3 * aside), y: y - 41, scale: 1 },
      hand: side,
    };
  });
}
