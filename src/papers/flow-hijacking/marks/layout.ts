import { tenth, type Box, type Point } from '../../../charts/geometry';
import type { Pair } from '../../../math/mixture';
import { angleOf, polar, RINGS } from '../model/flow';

/** Places the flow, and the arrow that steers it, around one centre in a panel. */
export interface Layout extends Point {
  /** Of the outer ring. */
  radius: number;
  /** The square round the outer ring. */
  box: Box;
  at: (position: number[]) => Point;
  /** Where a person is drawn, this many panel units from the centre. */
  seat: (who: number, distance: number) => Point;
  tip: (u: Pair) => Point;
  /** The length and angle of the arrow whose tip is here. */
  arrowAt: (point: Point) => Pair;
}

/** An arrow of length `longest`, or any longer, reaches the outer ring. */
export function layoutOf(x: number, y: number, radius: number, longest = 1.5): Layout {
  const place = (position: number[], unit: number): Point => ({
    x: tenth(x + unit * position[0]),
    y: tenth(y - unit * position[1]),
  });
  return {
    x,
    y,
    radius,
    box: { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius },
    at: (position) => place(position, radius / RINGS.edited),
    seat: (who, distance) => place(polar(angleOf(who)), distance),
    tip: (u) => place(u, radius / Math.max(longest, Math.hypot(...u))),
    arrowAt: (point) => [
      (Math.hypot(point.x - x, point.y - y) * longest) / radius,
      (Math.atan2(y - point.y, point.x - x) * 180) / Math.PI,
    ],
  };
}
