import { scaleLinear, type ScaleContinuousNumeric } from 'd3-scale';
import type { Region } from '../math/trees';
import { tenth, type Box, type Point } from './geometry';

/** Shows a region of the plane in a box of a panel. */
export interface Chart {
  box: Box;
  x: ScaleContinuousNumeric<number, number>;
  y: ScaleContinuousNumeric<number, number>;
  at(input: number[]): Point;
  /** The nearest input within the region. */
  inputAt(point: Point): [number, number];
  outline(regions: Region[]): string;
}

export function chartOf({ low, high }: Region, box: Box): Chart {
  const x = scaleLinear([low[0], high[0]], [box.x, box.x + box.width]);
  const y = scaleLinear([low[1], high[1]], [box.y + box.height, box.y]);
  const at = (input: number[]): Point => ({ x: tenth(x(input[0])), y: tenth(y(input[1])) });
  const rectangle = (a: Point, b: Point): string => `M${a.x},${a.y}H${b.x}V${b.y}H${a.x}z`;
  return {
    box,
    x,
    y,
    at,
    inputAt: (point) => [
      x.copy().clamp(true).invert(point.x),
      y.copy().clamp(true).invert(point.y),
    ],
    outline: (regions) => regions.map(({ low, high }) => rectangle(at(low), at(high))).join(''),
  };
}
