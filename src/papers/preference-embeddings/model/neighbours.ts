import { mean } from 'd3-array';
import type { Vector } from '../../../math/linear';

/** The first coordinate of a stance is the street. */
export const wouldClose = ([street]: Vector): boolean => street > 0;

/** Over the whole town, the share of neighbours who take the same side on the street. */
export const agreement = (neighbours: number[][], stances: Vector[]): number =>
  mean(neighbours, (others, self) =>
    mean(others, (other) => Number(wouldClose(stances[self]) === wouldClose(stances[other]))),
  )!;
