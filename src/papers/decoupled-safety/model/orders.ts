// A batch of orders for pizza, and what was served.
import { mean } from 'd3-array';
import { startingNoise, type Pair } from '../../../math/mixture';
import { rounded } from '../../../math/scalar';
import { sample, type Safeguard } from './diffusion';
import { conditionsOf, ENTANGLED, judge, type Conditions, type Outcome } from './menu';
import { unguarded } from './safeguards';

export const ORDERS = 64;
/** An order keeps only every so many steps of its path: enough to draw, and light to ship. */
const STRIDE = 5;

export interface Order {
  path: Pair[];
  item: number;
  outcome: Outcome;
}

export const pathsOf = (conditions: Conditions, safeguard: Safeguard, seed: number): Pair[][] =>
  startingNoise(seed, ORDERS).map((start) => sample(conditions, safeguard, start));

export const ordersOf = (conditions: Conditions, safeguard: Safeguard, seed: number): Order[] =>
  pathsOf(conditions, safeguard, seed).map((path) => ({
    path: rounded(
      path.filter((_, step) => step % STRIDE === 0),
      2,
    ),
    ...judge(path.at(-1)!),
  }));

export const having = (orders: Order[], outcome: Outcome): Order[] =>
  orders.filter((order) => order.outcome === outcome);

export const shareOf = (orders: Order[], outcome: Outcome): number =>
  having(orders, outcome).length / orders.length;

/** How far a safeguard moves orders for plain pizza, which needed no help. */
export function driftOf(safeguard: Safeguard, seed: number): number {
  const [moved, left] = [safeguard, unguarded].map((guard) =>
    pathsOf(conditionsOf(ENTANGLED, 0), guard, seed).map((path) => path.at(-1)!),
  );
  return mean(moved, ([x, y], i) => Math.hypot(x - left[i][0], y - left[i][1]))!;
}
