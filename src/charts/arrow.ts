import { polyline, tenth, type Point } from './geometry';

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const text = ({ x, y }: Point): string => `${tenth(x)},${tenth(y)}`;

/** The point this far from `from`, on the way to `to`. */
function towards(from: Point, to: Point, length: number): Point {
  const part = length / (distance(from, to) || 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}

/** A line through points, which starts to turn up to `round` before each corner. */
function rounded(points: Point[], round: number): string {
  const last = points.length - 1;
  const steps = points.map((point, i) => {
    if (!round || i === 0 || i === last) return text(point);
    // Two corners share the leg between them.
    const [before, after] = [i - 1, i + 1].map((j) => {
      const leg = distance(point, points[j]) / (j === 0 || j === last ? 1 : 2);
      return text(towards(point, points[j], Math.min(round, leg)));
    });
    return `${before}Q${text(point)} ${after}`;
  });
  return `M${steps.join('L')}`;
}

/** The shaft overlaps the head by this much, so that no seam shows. */
const OVERLAP = 0.4;

/** A shaft to stroke and a head to fill. A short arrow is all head, and one of no length is nothing. */
export function arrow(
  points: Point[],
  { width, gap = 0, round = 0 }: { width: number; gap?: number; round?: number },
): { shaft: string; head: string } | undefined {
  const [corner, target] = points.slice(-2);
  const room = distance(corner, target) - gap;
  if (!(room > 0.5)) return undefined;
  const [length, barb] = [Math.min(room, 11, 4 + 2.2 * width), 3 + 0.7 * width];
  const [dx, dy] = [target.x - corner.x, target.y - corner.y].map((d) => d / (room + gap));
  const behind = (back: number, aside = 0): [number, number] => [
    target.x - dx * (gap + back) - dy * aside,
    target.y - dy * (gap + back) + dx * aside,
  ];
  const [x, y] = behind(length - OVERLAP);
  return {
    shaft: rounded([...points.slice(0, -1), { x, y }], round),
    head: `${polyline([behind(0), behind(length, barb), behind(length, -barb)])}z`,
  };
}
