import { SIDE, type Applicant } from './applicants';

/**
 * A set of applicants, held exactly in a few hundred bytes. Each strip of incomes starts at `from`
 * and runs to the next strip. Going up it, membership flips at each of `flips`, starting outside.
 */
export type Zone = [from: number, flips: number[]][];

export function zoneOf(inside: (applicant: Applicant) => boolean): Zone {
  const zone: Zone = [];
  for (let income = 1; income <= SIDE; income++) {
    const flips: number[] = [];
    for (let savings = 1; savings <= SIDE; savings++) {
      if (inside([income, savings]) !== (flips.length % 2 === 1)) flips.push(savings);
    }
    if (String(flips) !== zone.at(-1)?.[1].join()) zone.push([income, flips]);
  }
  return zone;
}

export function holds(zone: Zone, [income, savings]: Applicant): boolean {
  const [, flips] = zone.findLast(([from]) => from <= income) ?? zone[0];
  return flips.filter((flip) => flip <= savings).length % 2 === 1;
}
