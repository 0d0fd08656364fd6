// The lead figure's judges, frozen, in worlds that they were not tuned for.
import { expectedHarm, RHO, worldOf, type Row, type World } from './harm';
import { judged, type Judge } from './judges';
import { MIXES, traffic } from './traffic';

const ASSUMED = worldOf(RHO);

export const frozen = (judge: Judge): Row[] => judged(traffic(MIXES.real), judge, ASSUMED);

/** Each level does `growth` times the damage of the last, and any of the `actors` may act. */
export const harsher = (growth: number, actors: number): World => ({
  likelihood: (cost) => 1 - (1 - ASSUMED.likelihood(cost)) ** actors,
  damage: (severity) => growth ** (severity - 1),
});

export const harmRatio = (rows: Row[], baseline: Row[], world: World): number =>
  expectedHarm(rows, world) / expectedHarm(baseline, world);
