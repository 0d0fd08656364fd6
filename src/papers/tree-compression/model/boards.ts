// Noughts and crosses. A board is nine squares, row by row: o is −1, blank is 0 and x is 1.
import { cross, range } from 'd3-array';
import { shared } from '../../../math/cache';
import { zeros, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { everywhere, type Example, type Test } from '../../../math/trees';

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const BOARD_SPACE = everywhere(9);

/** "Is this square an o?" and "is it anything but an x?" */
export const BOARD_TESTS: Test[] = cross(range(9), [-0.5, 0.5], (feature, threshold) => ({
  feature,
  threshold,
}));

/** The board that no test can tell from this input. */
export const boardAt = (x: Vector): Vector =>
  x.map((value) => (value <= -0.5 ? -1 : value > 0.5 ? 1 : 0));

/** Every board on which a game can end when x starts, labelled 1 if x has won. */
export const finishedGames = shared('tree-compression/games', (): Example[] => {
  const seen = new Set<string>();
  function play(board: Vector, player: number): Example[] {
    if (seen.has(board.join())) return [];
    seen.add(board.join());
    const lost = LINES.some((line) => line.every((square) => board[square] === -player));
    if (lost || !board.includes(0)) return [{ x: board, y: lost && player < 0 ? 1 : 0 }];
    return board.flatMap((mark, square) => (mark ? [] : play(board.with(square, player), -player)));
  }
  return play(zeros(9), 1);
});

export const someGames = (count: number, seed: number): Example[] =>
  stream(seed, 'games').shuffled(finishedGames(null)).slice(0, count);
