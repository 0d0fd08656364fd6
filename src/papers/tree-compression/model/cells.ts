import { cross, pairs } from 'd3-array';
import type { Vector } from '../../../math/linear';
import type { Region } from '../../../math/trees';
import { BEAKS } from './penguins';

export interface Cell extends Region {
  centre: Vector;
}

/** Cuts the map at each feature's sorted thresholds. Cells run left to right, from the bottom row. */
export function cellsBetween(thresholds: number[][]): Cell[] {
  const [columns, rows] = thresholds.map((cuts, feature) =>
    pairs([BEAKS.low[feature], ...cuts, BEAKS.high[feature]]),
  );
  return cross(rows, columns, ([bottom, top], [left, right]) => ({
    low: [left, bottom],
    high: [right, top],
    centre: [(left + right) / 2, (bottom + top) / 2],
  }));
}
