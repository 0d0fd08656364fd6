// Where each of many dots comes to rest, in a panel's units.
import { group, max, range, sum } from 'd3-array';
import { zeros } from '../math/linear';
import { clamp } from '../math/scalar';
import type { Point } from './geometry';

/** Rows of dots, filled one after another from a floor at `y`. */
export interface Pile extends Point {
  /** The room that a dot takes, with its gap. Where dots differ, a function of the dot's index. */
  pitch: number | ((dot: number) => number);
  /** The height of a row, where that is not the pitch. */
  rise?: number;
  /** A row is full at this many dots, or at this width. With neither, there is one row. */
  across?: number;
  width?: number;
  /** A pile that would be taller is pressed together to fit. */
  height?: number;
  /** Which part of each row is at `x`. Rows fill from the left, unless aligned on the right. */
  align?: 'left' | 'centre' | 'right';
  /** Grows downwards. */
  hang?: boolean;
}

/** Keeps rounding from pushing the last dot out of a row that it fills exactly. */
const SLACK = 1e-9;

function settle(dots: number[], shape: Pile): Point[] {
  const { x, y, pitch, rise, align = 'centre', hang } = shape;
  const { across = Infinity, width = Infinity, height = Infinity } = shape;

  const rows: number[][] = [];
  for (const dot of dots) {
    const room = typeof pitch === 'number' ? pitch : pitch(dot);
    const row = rows.at(-1);
    if (row && row.length < across && sum(row) + room <= width + SLACK) row.push(room);
    else rows.push([room]);
  }

  let [top, press] = [0, 1];
  const levels = rows.map((row) => {
    const [level, depth] = [top, rise ?? max(row)!];
    if (level) press = clamp((height - depth) / level, 0, press);
    top += depth;
    return level;
  });

  return rows.flatMap((row, i) => {
    let along = align === 'centre' ? -sum(row) / 2 : 0;
    return row.map((room) => {
      along += room;
      return {
        x: x + (align === 'right' ? -1 : 1) * (along - room / 2),
        y: y + (hang ? 1 : -1) * (press * levels[i] + (rise ?? room) / 2),
      };
    });
  });
}

/** The centres of this many dots, the first at the floor. */
export const pile = (count: number, shape: Pile): Point[] => settle(range(count), shape);

/** Sends each dot to the pile that its key names. The centres come back in the keys' order. */
export function piles<Key>(keys: Key[], shapeOf: (key: Key, count: number) => Pile): Point[] {
  const places: Point[] = [];
  for (const [key, dots] of group(range(keys.length), (dot) => keys[dot]))
    settle(dots, shapeOf(key, dots.length)).forEach((place, i) => (places[dots[i]] = place));
  return places;
}

/**
 * Dots that keep their heights, and step aside from the upright at `x` until they are clear of one
 * another. A swarm that would be wider than `width`, centre to centre, is pressed together to fit.
 */
export function swarm(
  heights: number[],
  { x, pitch, width = Infinity }: { x: number; pitch: number; width?: number },
): Point[] {
  const offsets: number[] = [];
  for (const height of heights) {
    const clashes = (offset: number): boolean =>
      offsets.some((other, i) => Math.hypot(other - offset, heights[i] - height) < pitch);
    let offset = 0;
    while (clashes(offset)) offset = offset > 0 ? -offset : 1 - offset;
    offsets.push(offset);
  }
  const press = Math.min(1, width / 2 / (max(offsets, Math.abs) || 1));
  return offsets.map((offset, i) => ({ x: x + press * offset, y: heights[i] }));
}

/** How steep a heap's sides are. */
const SLOPE = 0.5;

/** A mound around `x`, in which each dot drops to the lowest place near the middle. */
export function heap(pitches: number[], { x, y, width }: Point & { width: number }): Point[] {
  const reach = Math.floor(width / 2);
  const surface = zeros(2 * reach + 1);
  return pitches.map((pitch) => {
    const r = pitch / 2;
    const half = Math.min(reach, Math.floor(r));
    const bulge = (dx: number): number => Math.sqrt(r * r - dx * dx);
    let best = { at: 0, level: 0, cost: Infinity };
    for (let at = half - reach; at <= reach - half; at++) {
      let level = r;
      for (let dx = -half; dx <= half; dx++)
        level = Math.max(level, surface[reach + at + dx] + bulge(dx));
      const cost = level + SLOPE * Math.abs(at);
      if (cost < best.cost) best = { at, level, cost };
    }
    for (let dx = -half; dx <= half; dx++) surface[reach + best.at + dx] = best.level + bulge(dx);
    return { x: x + best.at, y: y - best.level };
  });
}
