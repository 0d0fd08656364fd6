// Piles grains into a heap, for the picture of the sieve.
import type { Point } from '../../../charts/geometry';
import { zeros } from '../../../math/linear';

const [REACH, SLOPE, GAP] = [125, 0.5, 1];

/** Drops each grain where it comes to rest lowest, favouring the middle. `y` is its height. */
export function heap(radii: number[]): Point[] {
  const surface = zeros(2 * REACH + 1);
  return radii.map((radius) => {
    const r = radius + GAP;
    const half = Math.floor(r);
    const bulge = (dx: number): number => Math.sqrt(r * r - dx * dx);
    let best = { x: 0, y: Infinity };
    for (let x = half - REACH; x <= REACH - half; x++) {
      let y = r;
      for (let dx = -half; dx <= half; dx++) y = Math.max(y, surface[REACH + x + dx] + bulge(dx));
      if (y + SLOPE * Math.abs(x) < best.y + SLOPE * Math.abs(best.x)) best = { x, y };
    }
    for (let dx = -half; dx <= half; dx++) surface[REACH + best.x + dx] = best.y + bulge(dx);
    return best;
  });
}
