import { tenth } from '../../../charts/geometry';

/** Where a pole of this length ends. */
export const tip = (x: number, y: number, length: number, theta: number): [number, number] => [
  tenth(x + length * Math.sin(theta)),
  tenth(y - length * Math.cos(theta)),
];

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

/** A fixed number from 0 to 1 for each index, to keep scenery from lining up. */
export const scatter = (i: number): number => ((i * i * 37 + i * 61) % 97) / 97;

/** Where a small drawing stands, how large it is, and its turn in radians. */
export type Pose = [x: number, y: number, size: number, turn: number];

/** One outline, given as x, y, x, y…, copied to every pose, so that a heap costs one path. */
export const stamps = (outline: number[], poses: Pose[]): string =>
  poses
    .map(([x, y, size, turn]) => {
      const [c, s] = [size * Math.cos(turn), size * Math.sin(turn)];
      const corners = outline.map((part, i) =>
        tenth(i % 2 ? y + s * outline[i - 1] + c * part : x + c * part - s * outline[i + 1]),
      );
      return `M${corners.join()}z`;
    })
    .join('');
