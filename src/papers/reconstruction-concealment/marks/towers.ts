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

const ORDER = sort(VICTIMS, ({ strongest }) => strongest).map(({ name }) => name);

/** The model that best resisted the earlier attacks stands on the left. */
export const columnOf = (name: string): number => tenth(43 + 16 * ORDER.indexOf(name));
