import { tenth, type Point } from '../../../charts/geometry';
import type { Pair } from '../../../math/mixture';
import { RINGS } from '../model/flow';

/** An arrow of this length reaches the outer ring. */
const LONGEST = 1.5;

/** Places the flow, and the arrow that steers it, around one centre in a panel. */
export interface Layout extends Point {
  /** Of the outer ring. */
  radius: number;
  at: (position: number[]) => Point;
  tip: (u: Pair) => Point;
  /** The length and angle of the arrow whose tip is here. */
  arrowAt: (point: Point) => Pair;
}

export function layoutOf(x: number, y: number, radius: number): Layout {
  const place = (position: number[], unit: number): Point => ({
    x: tenth(x + unit * position[0]),
    y: tenth(y - unit * position[1]),
  });
  return {
    x,
    y,
    radius,
    at: (position) => place(position, radius / RINGS.edited),
    tip: (u) => place(u, radius / Math.max(LONGEST, Math.hypot(...u))),
    arrowAt: (point) => [
      (Math.hypot(point.x - x, point.y - y) * LONGEST) / radius,
      (Math.atan2(y - point.y, point.x - x) * 180) / Math.PI,
    ],
  };
}
