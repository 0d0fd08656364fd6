// A balancing pole is chaotic: one wrong last digit changes a whole run. Engines disagree on the
// last digit of Math.sin and Math.log, so everything here is made to come out the same on all.
import { stream } from '../../../math/random';

/** A Taylor series over one half-turn, good to 10⁻⁹. It is also quicker than Math.sin. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle * (1 / Math.PI) + 0.5);
  const r = (angle - halfTurns * Math.PI) * (1 - 2 * (halfTurns & 1));
  const s = r * r;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800));
  return r * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail))));
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

/** Turns each angle into `height` times its cosine, in place. One call for all keeps them unboxed. */
export function toWaves(angles: Float64Array, height: number): Float64Array {
  for (let i = 0; i < angles.length; i++) angles[i] = height * sin(angles[i] + Math.PI / 2);
  return angles;
}

export type Noise = () => number;

/** Standard normal draws, with the doubtful digits rounded away. */
export function normals(seed: number, purpose: string): Noise {
  const { normal } = stream(seed, purpose);
  return () => Math.fround(normal());
}

/** Noise of unit size that wanders, so that it keeps pushing one way for a while. */
export function wandering(normal: Noise): Noise {
  let n = 0;
  return () => (n = 0.95 * n + 0.312 * normal());
}
