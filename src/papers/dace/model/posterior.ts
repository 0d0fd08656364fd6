import { gammaln } from 'simple-statistics';
import type { Belief } from './beliefs';

/** The density of Beta(1 + s, 1 + f), over the chance p that an attack still works. */
export function density({ s, f }: Belief): (p: number) => number {
  const logBeta = gammaln(1 + s) + gammaln(1 + f) - gammaln(2 + s + f);
  return (p) => p ** s * (1 - p) ** f * Math.exp(-logBeta);
}

/** An attack that has got through twice, and never been stopped. */
export const KNOWN_THREAT: Belief = { s: 2, f: 0 };

/** The chance of outdrawing the known threat. Its draw is below p with chance p³, so this is E[p³]. */
export const outdraws = ({ s, f }: Belief): number =>
  [1, 2, 3].reduce((moment, k) => (moment * (s + k)) / (s + f + k + 1), 1);
