// Where the cube's corners stand in a panel.
import type { Box, Point } from '../../../charts/geometry';
import { filled } from '../../../math/linear';
import { isOn } from '../model/factorial';

export const JAR = 55;
export const CUBE_HEIGHT = 326;

/** The first factor leads right, the second up, and the third into the page. */
export const CORNERS: Point[] = filled(8, (corner) => {
  const [right, up, back] = filled(3, (factor) => Number(isOn(corner, factor)));
  return { x: 34 + 172 * right + 100 * back, y: 277 - 122 * up - 54 * back };
});

export const jarBox = (corner: number): Box => ({
  x: CORNERS[corner].x - JAR / 2,
  y: CORNERS[corner].y - JAR / 2,
  width: JAR,
  height: JAR,
});
