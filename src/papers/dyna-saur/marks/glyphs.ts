import { tenth } from '../../../charts/geometry';

/** Where a pole of this length ends. */
export const tip = (x: number, y: number, length: number, theta: number): [number, number] => [
  tenth(x + length * Math.sin(theta)),
  tenth(y - length * Math.cos(theta)),
];

/** A level arrow from x, to be filled. A negative length points left. */
export function arrow(x: number, y: number, length: number): string {
  const head = Math.sign(length) * Math.min(11, Math.abs(length));
  const [shaft, barb] = [tenth(length - head), tenth(head)];
  return `M${x},${y - 3}h${shaft}v-5l${barb},8l${-barb},8v-5H${x}z`;
}

/** Joins points with arcs that bulge to the left of the way round, like the edge of a cloud. */
export const billows = (points: [number, number][]): string =>
  points
    .map(([x, y], i) => {
      const end = `${Math.round(x)},${Math.round(y)}`;
      if (!i) return `M${end}`;
      const radius = Math.ceil(0.7 * Math.hypot(x - points[i - 1][0], y - points[i - 1][1]));
      return `A${radius},${radius} 0 0 1 ${end}`;
    })
    .join('');
