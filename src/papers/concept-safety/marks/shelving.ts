import { cellBox, type Cells } from '../../../charts/cells';
import type { Box, Point } from '../../../charts/geometry';
import { DOMAINS, PER_DOMAIN } from '../model/concepts';

/** The thickness of a shelf, whose edge carries the tags. */
export const PLANK = 17;
/** The upright on the left, which carries the shelves' names. */
export const UPRIGHT = 20;

export const shelving = (top: number, bottom: number): Cells => ({
  box: { x: UPRIGHT, y: top, width: 338 - UPRIGHT, height: bottom - top },
  columns: PER_DOMAIN,
  rows: DOMAINS.length,
});

export function standOf(cells: Cells, concept: number): Point & { scale: number } {
  const { x, y, height } = cellBox(cells, concept);
  const scale = Math.min(1, (height - PLANK - 4) / 40);
  return { x: x + 20, y: y + height - PLANK - 20 * scale, scale };
}

export function gaugeOf(cells: Cells, concept: number): Box {
  const { x, y, height } = cellBox(cells, concept);
  return { x: x + 39, y: y + 4, width: 8, height: height - PLANK - 4 };
}

/** The middle of a product's stretch of the shelf's edge. */
export function tagOf(cells: Cells, concept: number): Point {
  const { x, y, width, height } = cellBox(cells, concept);
  return { x: x + width / 2, y: y + height - PLANK / 2 };
}
