// Where the stacks of toast stand. One model and all nineteen share a floor and a scale.
import { sort } from 'd3-array';
import { tenth } from '../../../charts/geometry';
import { VICTIMS } from '../victims';

export interface Outcome {
  name: string;
  earlier: number;
  proposed: number;
}

/** The model that the story opens on. */
export const FIRST = 'GPT-5.4-mini';
export const FLOOR = 246;
export const rise = (success: number): number => tenth(1.9 * success);

const ORDER = sort(
  VICTIMS,
  ({ closed }) => Number(!closed),
  ({ strongest }) => strongest,
);

/** Commercial models, a gap, and open ones. In each, the best resister of earlier attacks is first. */
export function columnOf(name: string): number {
  const rank = ORDER.findIndex((victim) => victim.name === name);
  return tenth(14 + 16.5 * rank + (ORDER[rank].closed ? 0 : 14));
}
