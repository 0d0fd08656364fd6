// Small marks as path data, so that hundreds of them can share one element.
// Every outline runs clockwise: where two that run opposite ways overlap, a fill leaves a hole.
import { tenth, type Point } from './geometry';

const move = (x: number, y: number): string => `M${tenth(x)},${tenth(y)}`;

export const square = ({ x, y }: Point, side: number): string =>
  `${move(x - side / 2, y - side / 2)}h${side}v${side}h${-side}z`;

export const disc = ({ x, y }: Point, radius: number): string =>
  `${move(x, y - radius)}a${tenth(radius)},${tenth(radius)} 0 1 1-.01,0z`;

export const diamond = ({ x, y }: Point, reach: number): string =>
  `${move(x, y - reach)}l${reach},${reach} ${-reach},${reach} ${-reach},${-reach}z`;

/** Points up, or down when the reach is negative. */
export const triangle = ({ x, y }: Point, reach: number): string =>
  `${move(x, y - reach)}l${reach},${tenth(1.8 * reach)}h${-2 * reach}z`;

/** To be stroked, not filled. */
export const cross = ({ x, y }: Point, reach: number): string =>
  `${move(x - reach, y - reach)}l${2 * reach},${2 * reach}m0,${-2 * reach}l${-2 * reach},${2 * reach}`;

/** A body without its head, standing on this spot. */
export function shoulders({ x, y }: Point, width: number, height: number): string {
  const [half, round, hem] = [width / 2, Math.min(0.48 * width, 0.8 * height), height / 6].map(
    tenth,
  );
  const [side, base] = [height - round - hem, 2 * (half - hem)].map(tenth);
  return (
    `${move(x - half, y - hem)}v${-side}a${half},${round} 0 0 1 ${2 * half},0v${side}` +
    `q0,${hem} ${-hem},${hem}h${-base}q${-hem},0 ${-hem},${-hem}z`
  );
}

/** Head and shoulders around a point, `size` high and 0.7 as wide. */
export const person = ({ x, y }: Point, size: number): string =>
  disc({ x, y: y - 0.285 * size }, 0.215 * size) +
  shoulders({ x, y: y + size / 2 }, 0.7 * size, size / 2);

/** Each shape at about the weight of a disc of radius `r`. A person is `2r` high. */
export const SHAPES = {
  disc,
  square: (at, r) => square(at, tenth(1.84 * r)),
  diamond: (at, r) => diamond(at, tenth(1.25 * r)),
  triangle: (at, r) => triangle(at, tenth(1.25 * r)),
  cross: (at, r) => cross(at, tenth(r)),
  person: (at, r) => person(at, 2 * r),
} satisfies Record<string, (at: Point, r: number) => string>;

export type Shape = keyof typeof SHAPES;
