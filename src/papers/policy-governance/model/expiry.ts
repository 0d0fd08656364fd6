// Users who renew a ticket whenever it expires, and a guardian that never calls the engine. Times are minutes.
import { mean } from 'd3-array';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';

const USERS = 200;
export const OUTAGE_START = 180;

/** Where each user is in their cycle of renewals, as a share of a lifetime. */
export function drawPhases(seed: number): number[] {
  const random = stream(seed, 'renewal phases');
  return filled(USERS, () => random.uniform());
}

/** How long the ticket held at `time` still has to run. */
export function remaining(phase: number, lifetime: number, time: number): number {
  const age = (((time - phase * lifetime) % lifetime) + lifetime) % lifetime;
  return lifetime - age;
}

export const meanStaleAccess = (phases: number[], lifetime: number, withdrawal: number): number =>
  mean(phases, (phase) => remaining(phase, lifetime, withdrawal))!;

/** The share of an outage that an entitled user spends without a ticket. */
export const lockedOutShare = (phases: number[], lifetime: number, outage: number): number =>
  mean(phases, (phase) => Math.max(0, outage - remaining(phase, lifetime, OUTAGE_START)) / outage)!;
