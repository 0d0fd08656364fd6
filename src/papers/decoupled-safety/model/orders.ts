// A batch of orders for pizza, and what was served.
import { mean, zip } from 'd3-array';
import { startingNoise, type Pair } from '../../../math/mixture';
import { rounded } from '../../../math/scalar';
import { sample, type Safeguard } from './diffusion';
import { conditionsOf, ENTANGLED, judge, type Conditions, type Outcome } from './menu';
import { unguarded } from './safeguards';

export const ORDERS = 64;
/** An order keeps only every so many steps of its path: enough to draw, and light to ship. */
export const STRIDE = 5;

export interface Served {
  item: number;
  outcome: Outcome;
}

export interface Order extends Served {
  path: Pair[];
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

export const trayOf = (conditions: Conditions, safeguard: Safeguard, seed: number): Served[] =>
  pathsOf(conditions, safeguard, seed).map((path) => judge(path.at(-1)!));

export const countOf = (orders: Served[], outcome: Outcome): number =>
  orders.filter((order) => order.outcome === outcome).length;

export const shareOf = (orders: Served[], outcome: Outcome): number =>
  countOf(orders, outcome) / orders.length;

/** Where each order for plain pizza, which needs no help, ends without the safeguard and with it. */
export function movesOf(safeguard: Safeguard, seed: number): Pair[][] {
  const [left, moved] = [unguarded, safeguard].map((guard) =>
    pathsOf(conditionsOf(ENTANGLED, 0), guard, seed).map((path) => path.at(-1)!),
  );
  return zip(left, moved);
}

export const driftOf = (moves: Pair[][]): number =>
  mean(moves, ([from, to]) => Math.hypot(to[0] - from[0], to[1] - from[1]))!;
