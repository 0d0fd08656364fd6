// Where the cube's corners stand, in a panel 280 units high with a title.
import { polyline, type Box, type Point } from '../../../charts/geometry';
import { filled } from '../../../math/linear';
import { edgesOf, isOn } from '../model/factorial';

export const JAR = 50;

/** The first factor leads right, the second up, and the third into the page. */
export const CORNERS: Point[] = filled(8, (corner) => {
  const [right, up, back] = filled(3, (factor) => Number(isOn(corner, factor)));
  return { x: 34 + 172 * right + 100 * back, y: 230 - 112 * up - 50 * back };
});

/** From a corner to its name, which stands clear of the upright edge. */
export const nameStep = (corner: number): number => (isOn(corner, 1) ? -1 : 1) * (JAR / 2 + 12);

export const jarBox = (corner: number): Box => ({
  x: CORNERS[corner].x - JAR / 2,
  y: CORNERS[corner].y - JAR / 2,
  width: JAR,
  height: JAR,
});

/** The twelve edges, as one path. */
export const frameOf = (corners: Point[]): string =>
  [0, 1, 2]
    .flatMap(edgesOf)
    .map((ends) => polyline(ends.map((end) => [corners[end].x, corners[end].y])))
    .join('');
