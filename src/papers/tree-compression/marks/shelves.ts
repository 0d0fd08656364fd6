import { range, sum } from 'd3-array';
import { tenth, type Box } from '../../../charts/geometry';

export interface Shelves {
  /** The room across for a stack, the side of its face, and the thickness of one tree. */
  width: number;
  side: number;
  sheet: number;
  /** The room under a stack, which holds its count if there is enough. */
  gap: number;
  /** The middle of each stack's foot. */
  feet: { x: number; y: number }[];
}

/** Rows of stacks of these sizes, tallest first, that fill a box. */
export function shelve(sizes: number[], box: Box): Shelves {
  const columns = sizes.length <= 21 ? 7 : sizes.length <= 40 ? 10 : 13;
  const width = box.width / columns;
  const side = 5 * Math.floor((width - 6) / 5);
  const gap = columns < 13 ? 20 : 6;
  const tallest = range(0, sizes.length, columns).map((i) => sizes[i]);
  const sheet = Math.min(3, (box.height - tallest.length * (side + gap)) / sum(tallest));
  const feet = sizes.map((_, i) => {
    const rows = Math.floor(i / columns) + 1;
    return {
      x: tenth(box.x + ((i % columns) + 0.5) * width),
      y: tenth(box.y + rows * (side + gap) - gap + sheet * sum(tallest.slice(0, rows))),
    };
  });
  return { width: tenth(width), side, sheet, gap, feet };
}
