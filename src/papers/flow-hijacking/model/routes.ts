// Two ways to move the arrow u away from a clean photo's: shrink it, or turn it.
import { filled } from '../../../math/linear';
import type { Pair } from '../../../math/mixture';
import { leakOf, polar } from './flow';

export interface Stop {
  /** How far the arrow's tip is from a clean photo's. */
  moved: number;
  leak: number;
}
export type Routes = Record<'shrink' | 'turn', Stop[]>;

export const stopAt = (u: Pair): Stop => ({ moved: Math.hypot(u[0] - 1, u[1]), leak: leakOf(u) });

const route = (along: (part: number) => Pair): Stop[] => filled(31, (i) => stopAt(along(i / 30)));

export const ROUTES: Routes = {
  shrink: route((part) => [1 - part, 0]),
  turn: route((part) => polar(60 * part)),
};
