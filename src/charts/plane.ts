import type { Region } from '../math/trees';
import { tenth, type Box, type Point } from './geometry';
import { scale, type Scale } from './scale';

/** Shows a region of the plane in a box of a panel. */
export interface Chart {
  box: Box;
  x: Scale;
  y: Scale;
  at(input: number[]): Point;
  inputAt(point: Point): [number, number];
  outline(regions: Region[]): string;
}

export function chartOf({ low, high }: Region, box: Box): Chart {
  const x = scale([low[0], high[0]], [box.x, box.x + box.width]);
  const y = scale([low[1], high[1]], [box.y + box.height, box.y]);
  const at = (input: number[]): Point => ({ x: tenth(x(input[0])), y: tenth(y(input[1])) });
  const rectangle = (a: Point, b: Point): string => `M${a.x},${a.y}H${b.x}V${b.y}H${a.x}z`;
  return {
    box,
    x,
    y,
    at,
    inputAt: (point) => [x.invert(point.x), y.invert(point.y)],
    outline: (regions) => regions.map(({ low, high }) => rectangle(at(low), at(high))).join(''),
  };
}
