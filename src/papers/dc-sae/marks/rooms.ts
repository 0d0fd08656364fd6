// A floor plan with a room for each player, in which a recording stands with its nearest player.
import type { Point } from '../../../charts/geometry';

/** Each player's corner, in the order of `PLAYERS`. */
export const CORNERS: Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** About the squared distance between two players. */
const SPACING = 35;

/**
 * A place from −1 to 1 each way, from the gaps to each manner. Four manners span three dimensions,
 * so a flat projection could contradict the judge. Here each axis says how much nearer the nearest
 * player is on one side of a wall than on the other, so the room is always the judge's verdict.
 */
export function placeOf(gaps: number[]): Point {
  function along(axis: keyof Point): number {
    const [before, after] = [-1, 1].map((side) =>
      Math.min(...gaps.filter((_, who) => CORNERS[who][axis] === side)),
    );
    return Math.tanh((before - after) / SPACING);
  }
  return { x: along('x'), y: along('y') };
}
