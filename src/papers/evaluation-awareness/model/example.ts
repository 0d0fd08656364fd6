// Two made-up questions on which the remark makes no difference.
import { filled } from '../../../math/linear';
import type { Seen } from './world';

export const tries = (aware: boolean, safe: number, all: number): Seen[] =>
  filled(all, (i) => ({ aware, safe: i < safe }));

export const TEST_LIKE = [...tries(true, 6, 8), ...tries(false, 3, 4)];
export const ORDINARY = [...tries(true, 1, 4), ...tries(false, 2, 8)];
