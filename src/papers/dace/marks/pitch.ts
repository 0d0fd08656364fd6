// The stadium's geometry and paints. It is painted on its own ground, so both themes share them.
import { tenth, type Box, type Point } from '../../../charts/geometry';
import { filled } from '../../../math/linear';
import { RISKS, STYLES } from '../model/strategies';
import { across, down } from './net';

export const PAINT = {
  night: '#101c36',
  chalk: '#fff',
  harm: '#ff8a3d',
  safe: '#1fc08b',
  method: '#62b8f0',
  baseline: '#aab3c0',
  grab: '#f3b3e4',
};

export const GOAL: Box = { x: 26, y: 40, width: 288, height: 150 };
export const GOAL_LINE = GOAL.y + GOAL.height;
export const PENALTY_SPOT: Point = { x: 150, y: 260 };

export interface Circle extends Point {
  r: number;
}

/** The middle of a cell, in the goal. */
export const inGoal = (cell: number): Point => ({
  x: GOAL.x + (GOAL.width * across(cell)) / RISKS,
  y: GOAL.y + (GOAL.height * down(cell)) / STYLES,
});

/** A hole's area is its chance of a goal. `full` is the radius of a certain one. */
export const hole = (at: Point, chance: number, full = 14): Circle => ({
  ...at,
  r: full * Math.sqrt(chance),
});

/** Diagonal netting that fills a box. */
export function mesh({ x, y, width, height }: Box, gap: number): string {
  return filled(Math.ceil((width + height) / gap), (i) => {
    const [along, drop] = [Math.min(i * gap, width), Math.max(0, i * gap - width)];
    const run = Math.min(along, height - drop);
    return `M${x + along},${y + drop}l${-run},${run}M${x + width - along},${y + drop}l${run},${run}`;
  }).join('');
}

/** A closed shape, whose corners are given for a radius of 1, drawn on a circle. */
export const outline = ({ x, y, r }: Circle, corners: number[][]): string =>
  `M${corners.map(([dx, dy]) => `${tenth(x + r * dx)},${tenth(y + r * dy)}`).join(' ')}z`;

/** Corners around a centre, the first straight up, each at its own distance. */
export const around = (reaches: number[], turn = 0, [x, y] = [0, 0]): number[][] =>
  reaches.map((reach, i) => {
    const angle = turn + (2 * Math.PI * i) / reaches.length;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
