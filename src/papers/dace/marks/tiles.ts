import { cellBox, type Cells } from '../../../charts/cells';
import { tenth, type Box, type Point } from '../../../charts/geometry';

export function centre(cells: Cells, cell: number): Point {
  const { x, y, width, height } = cellBox(cells, cell);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A box as path data, less a hairline all round. */
export const tile = ({ x, y, width, height }: Box): string =>
  `M${tenth(x + 0.5)},${tenth(y + 0.5)}h${tenth(width - 1)}v${tenth(height - 1)}h${tenth(1 - width)}z`;
