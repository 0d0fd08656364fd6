import { tenth, type Box, type Point } from '../../../charts/geometry';
import { filled } from '../../../math/linear';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A path that draws a dot at each point, when stroked with round caps. */
export const dots = (points: Point[]): string =>
  points.map(({ x, y }) => `M${tenth(x)},${tenth(y)}h0`).join('');

/** A sunflower of points in the middle of a cell, about `spacing` apart. */
export const cluster = ({ x, y, width, height }: Box, count: number, spacing: number): Point[] =>
  filled(count, (i) => {
    const radius = count > 1 ? 0.58 * spacing * Math.sqrt(i + 0.5) : 0;
    return {
      x: x + width / 2 + radius * Math.cos(i * GOLDEN_ANGLE),
      y: y + height / 2 + radius * Math.sin(i * GOLDEN_ANGLE),
    };
  });
