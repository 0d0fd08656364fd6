// Which shop tops the list, at every taste.
import { contours } from 'd3-contour';
import { shared } from '../../../math/cache';
import { argmax, filled, type Vector } from '../../../math/linear';
import { relevanceAt, type Shop, type Taste } from './town';

/** The opposite corners of the map of tastes. */
export const [FROM, TO]: Taste[] = [
  [-0.05, 0.0125],
  [1.25, 0.9875],
];

const [COLUMNS, ROWS] = [54, 40];

/** For each shop, the outlines of the tastes between two corners where it comes first. */
export function regions(
  shops: Shop[],
  prices: Vector,
  [left, bottom]: Taste,
  [right, top]: Taste,
): Taste[][][] {
  // The grid overhangs by a cell, so that outlines close outside the corners.
  const tasteAt = ([column, row]: number[]): Taste => [
    left + ((right - left) * (column - 1)) / (COLUMNS - 2),
    bottom + ((top - bottom) * (row - 1)) / (ROWS - 2),
  ];
  const cells = filled(COLUMNS * ROWS, (cell) => {
    const taste = tasteAt([(cell % COLUMNS) + 0.5, Math.floor(cell / COLUMNS) + 0.5]);
    const scores = relevanceAt(shops, taste).map((r, i) => r * prices[i]);
    const winner = argmax(scores);
    return { scores, winner, second: Math.max(...scores.with(winner, 0)) };
  });
  const { contour } = contours().size([COLUMNS, ROWS]);
  return shops.map((_, i) => {
    const lead = cells.map(
      ({ scores, winner, second }) => scores[i] - (i === winner ? second : scores[winner]),
    );
    return contour(lead, 0)
      .coordinates.flat()
      .map((ring) => ring.map(tasteAt));
  });
}

/** The regions of the whole map. Moving the crowd or the newcomer leaves them as they were. */
export const regionsOf = shared(
  'fair-ranking/regions',
  ({ shops, prices }: { shops: Shop[]; prices: Vector }) => regions(shops, prices, FROM, TO),
);
