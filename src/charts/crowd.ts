import type { Point } from './geometry';
import { SHAPES, type Shape } from './glyphs';

export interface Look {
  /** A colour role, such as `harm`. */
  role: string;
  shape?: Shape;
  r?: number;
  /** Drawn in outline. */
  hollow?: boolean;
  opacity?: number;
}

export interface Dot extends Point, Look {
  /** Which dot this is from one picture to the next. Without it, its place in the list says so. */
  key?: string | number;
}

/** One path for all the dots that are painted alike, in the order in which each first appears. */
export function pathsOf(dots: Dot[], radius: number): (Look & { name: string; d: string })[] {
  const paths: Record<string, Look & { name: string; d: string }> = {};
  for (const dot of dots) {
    const { role, shape = 'disc', r = radius, hollow = false, opacity } = dot;
    const name = `${role} ${shape} ${hollow} ${opacity}`;
    paths[name] ??= { name, role, shape, hollow, opacity, d: '' };
    paths[name].d += SHAPES[shape](dot, r);
  }
  return Object.values(paths);
}
