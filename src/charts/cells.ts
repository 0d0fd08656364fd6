import { filled } from '../math/linear';
import type { Box, Point } from './geometry';

/** Equal cells that fill a box, numbered row by row from the top left. */
export interface Cells {
  box: Box;
  columns: number;
  rows: number;
}

export function cellBox({ box, columns, rows }: Cells, cell: number): Box {
  const [width, height] = [box.width / columns, box.height / rows];
  return {
    x: box.x + (cell % columns) * width,
    y: box.y + Math.floor(cell / columns) * height,
    width,
    height,
  };
}

/** The cell under a point, or undefined outside the box. */
export function cellAt({ box, columns, rows }: Cells, { x, y }: Point): number | undefined {
  const column = Math.floor(((x - box.x) / box.width) * columns);
  const row = Math.floor(((y - box.y) / box.height) * rows);
  const inside = column >= 0 && column < columns && row >= 0 && row < rows;
  return inside ? row * columns + column : undefined;
}

/** The cells that a straight stroke enters, in order. A quick finger skips several per event. */
export function cellsEntered(cells: Cells, from: Point, to: Point): number[] {
  const { width, height } = cellBox(cells, 0);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(4 * Math.hypot(dx / width, dy / height));
  const between = filled(steps, (i) => ({
    x: from.x + (dx * i) / steps,
    y: from.y + (dy * i) / steps,
  }));
  const path = [...between, to].map((point) => cellAt(cells, point));
  return path.filter(
    (cell, i): cell is number => i > 0 && cell !== undefined && cell !== path[i - 1],
  );
}
