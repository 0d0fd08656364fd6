import { filled } from '../../../math/linear';
import { stream, type Random } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import type { Example, Region } from '../../../math/trees';

/**
 * Income and savings, in whole thousands from 1 to SIDE. With so few possible applicants, a
 * forest's verdicts can be tabulated and shipped exactly.
 */
export type Applicant = [income: number, savings: number];
export const SIDE = 100;
export const EVERYONE: Region = { low: [0.5, 0.5], high: [SIDE + 0.5, SIDE + 0.5] };
export const MIRA: Applicant = [30, 30];

export const RECORDS = 300;

const centred = (amount: number): number => (amount - (SIDE + 1) / 2) / SIDE;

/** The true log-odds of deserving a loan, before any shift. No forest gets to see it. */
export function merit([income, savings]: Applicant): number {
  const [u, v] = [centred(income), centred(savings)];
  return 5 * (u + v - 0.1) + 4 * u * v;
}

/** The savings at which `merit` is zero: the true boundary. */
export function evenChance(income: number): number {
  const u = centred(income);
  return (SIDE + 1) / 2 + (SIDE * (0.5 - 5 * u)) / (5 + 4 * u);
}

export const anyone = (random: Random): Applicant => [
  1 + random.integer(SIDE),
  1 + random.integer(SIDE),
];

/** A positive shift makes the world stricter for everybody. */
export function records(seed: number, round: number, shift: number): Example[] {
  const random = stream(seed, `records ${round}`);
  return filled(RECORDS, () => {
    const x = anyone(random);
    return { x, y: random.uniform() < sigmoid(merit(x) - shift) ? 1 : 0 };
  });
}
