// Finds each pin's name a place that is clear of the other pins and names.
import { least, sum } from 'd3-array';
import { PANEL_WIDTH, type Box, type Point } from '../../../charts/geometry';

export interface Pin extends Point {
  name: string;
  /** The width of the head that stands on it. */
  size: number;
}

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The middle of each name. Earlier pins choose first. */
export function placeNames(pins: Pin[], avoid: Box[]): Point[] {
  const taken = [
    ...avoid,
    ...pins.map(({ x, y, size }) => ({
      x: x - size / 2,
      y: y - size,
      width: size,
      height: size + 4,
    })),
  ];
  return pins.map(({ name, x, y, size }) => {
    const width = 7.3 * name.length + 4;
    const aside = (width + size) / 2;
    const steps = [
      [0, 13],
      [0, -size - 9],
      [aside, -size / 2],
      [-aside, -size / 2],
      ...[13, -size - 9, 30, -size - 26, 47, 64].flatMap((dy) =>
        [0, 12, -12, width / 2, -width / 2].map((dx) => [dx, dy]),
      ),
    ];
    const boxes = steps.map(([dx, dy]) => ({
      x: Math.max(32, Math.min(PANEL_WIDTH - 4 - width, x + dx - width / 2)),
      y: y + dy - 8,
      width,
      height: 16,
    }));
    const best = least(boxes, (box) => sum(taken, (other) => overlap(box, other)))!;
    taken.push(best);
    return { x: best.x + width / 2, y: best.y + 8 };
  });
}
