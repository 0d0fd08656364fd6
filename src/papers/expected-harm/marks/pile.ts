import { max, sum } from 'd3-array';
import type { Point } from '../../../charts/geometry';

const GAP = 0.7;

/**
 * Heaps discs in centred rows, upwards from 0,0. A heap that would be taller than `height` is
 * pressed down to fit.
 */
export function pile(radii: number[], width: number, height: number): Point[] {
  const span = (row: number[]): number => sum(row, (radius) => 2 * radius + GAP);
  const rows: number[][] = [];
  for (const radius of radii) {
    const last = rows.at(-1);
    if (last && span([...last, radius]) <= width) last.push(radius);
    else rows.push([radius]);
  }
  const depths = rows.map((row) => span([max(row)!]));
  const squeeze = Math.min(1, height / sum(depths));
  return rows.flatMap((row, level) =>
    row.map((radius, i) => ({
      x: span(row.slice(0, i)) + span([radius]) / 2 - span(row) / 2,
      y: -squeeze * sum(depths.slice(0, level)) - radius - GAP,
    })),
  );
}
