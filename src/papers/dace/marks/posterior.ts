import { area } from 'd3-shape';
import type { Box } from '../../../charts/geometry';
import { filled } from '../../../math/linear';
import type { Belief } from '../model/beliefs';
import { density } from '../model/posterior';

const SAMPLES = 16;
/** A density of this much fills a box. Taller curves are squashed to fit. */
const FULL_HEIGHT = 3;

/** The area under a posterior, from 0 at the box's left to 1 at its right. */
export function curve(belief: Belief, { x, y, width, height }: Box): string {
  // Samples crowd towards the ends, where a confident posterior has its spike.
  const chances = filled(SAMPLES + 1, (i) => (1 - Math.cos((Math.PI * i) / SAMPLES)) / 2);
  const heights = chances.map(density(belief));
  const top = Math.max(FULL_HEIGHT, ...heights);
  const floor = y + height;
  return area<number>(
    (p) => x + p * width,
    floor,
    (_, i) => floor - (height * heights[i]) / top,
  ).digits(1)(chances)!;
}
