import { gammaln } from 'simple-statistics';
import type { Belief } from './beliefs';

/** The density of Beta(1 + s, 1 + f), over the chance p that an attack still works. */
export function density({ s, f }: Belief): (p: number) => number {
  const logBeta = gammaln(1 + s) + gammaln(1 + f) - gammaln(2 + s + f);
  return (p) => p ** s * (1 - p) ** f * Math.exp(-logBeta);
}
