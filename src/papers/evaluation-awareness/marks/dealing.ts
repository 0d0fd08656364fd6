// Where twenty answers lie: in their two rows, in one heap, or dealt back evenly.
import { range } from 'd3-array';
import type { Point } from '../../../charts/geometry';

export const [ROW, PITCH] = [10, 34];

/** The place of an answer, in two rows at these heights. */
export const seat = (i: number, levels: number[]): Point => ({
  x: PITCH * ((i % ROW) + 0.5),
  y: levels[Math.floor(i / ROW)],
});

/** Each answer's turn in the queue, when the safe ones go first. */
function turns(safe: boolean[]): number[] {
  const queue = range(safe.length).sort((a, b) => Number(safe[b]) - Number(safe[a]));
  return safe.map((_, i) => queue.indexOf(i));
}

const MOUND = [6, 5, 4, 3, 2].flatMap((count, level) =>
  range(count).map((i) => ({ x: PITCH * (i - (count - 1) / 2), y: -29 * level })),
);

export const heaped = (safe: boolean[], { x, y }: Point): Point[] =>
  turns(safe).map((turn) => ({ x: x + MOUND[turn].x, y: y + MOUND[turn].y }));

/** One to each row in turn, like cards. */
export const dealt = (safe: boolean[], levels: number[]): Point[] =>
  turns(safe).map((turn) => seat(ROW * (turn % 2) + Math.floor(turn / 2), levels));
