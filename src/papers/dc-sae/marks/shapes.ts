import { tenth, type Point } from '../../../charts/geometry';
import { diamond, disc, square } from '../../../charts/glyphs';

/** Each player's shape, in the order of `PLAYERS`. */
export const SHAPES: ((at: Point) => string)[] = [
  (at) => disc(at, 4.5),
  (at) => square(at, 8),
  ({ x, y }) => `M${tenth(x)},${tenth(y - 6)}l5.5,10h-11z`,
  (at) => diamond(at, 5.5),
];
