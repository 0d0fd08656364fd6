import { pairs } from 'd3-array';
import { type Box, type Point } from '../../../charts/geometry';
import { disc } from '../../../charts/glyphs';
import { SIDE } from '../model/applicants';
import type { Zone } from '../model/zone';

/** Zones are drawn in whole thousands, which keeps their paths short. This fits them to a box. */
export const fitted = ({ x, y, width, height }: Box): string =>
  `translate(${x},${y + height}) scale(${width / SIDE},${-height / SIDE}) translate(-1,-1)`;

const END = SIDE + 1;

/** Takes flips two at a time, closing the last stretch at the top of the map. */
const stretches = (flips: number[]): [number, number][] =>
  pairs([...flips, END]).filter((_, i) => i % 2 === 0);

const strips = (zone: Zone): { from: number; width: number; flips: number[] }[] =>
  zone.map(([from, flips], i) => ({ from, width: (zone[i + 1]?.[0] ?? END) - from, flips }));

export const area = (zone: Zone): string =>
  strips(zone)
    .flatMap(({ from, width, flips }) =>
      stretches(flips).map(([low, high]) => `M${from} ${low}V${high}h${width}V${low}`),
    )
    .join('');

/** The zone's boundary, leaving out the edges of the map. */
export const border = (zone: Zone): string =>
  strips(zone)
    .flatMap(({ from, width, flips }, i) => {
      // Merging two strips' flips gives the stretches on which they differ.
      const merged = i ? [...zone[i - 1][1], ...flips].sort((a, b) => a - b) : [];
      return [
        ...stretches(merged).map(([low, high]) => (low < high ? `M${from} ${low}V${high}` : '')),
        ...flips.map((flip) => (flip > 1 ? `M${from} ${flip}h${width}` : '')),
      ];
    })
    .join('');

/** Many dots in one path. Whole units, in order and without repeats, compress best. */
export function scatter(points: Point[], radius: number): string {
  const dots = points.map(({ x, y }) => disc({ x: Math.round(x), y: Math.round(y) }, radius));
  return [...new Set(dots)].sort().join('');
}
