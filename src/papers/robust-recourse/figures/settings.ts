// What the figures share, so that they open on the same bank.
import type { Range } from '../../../charts/range';
import { number, point, seed, view, type Param } from '../../../figure/params';
import { SIDE, type Applicant } from '../model/applicants';

export const BANK_SEED = 3;
export const bankSeed = seed(BANK_SEED);

export const radius = (initial: number): Param<number> & Range & { view: true } =>
  view(number({ label: 'Caution ε', default: initial, min: 0, max: 4, step: 0.05 }));

export const applicant = (initial: Applicant): ReturnType<typeof point> & { view: true } =>
  view(
    point({
      label: 'Income and savings',
      default: initial,
      min: [1, 1],
      max: [SIDE, SIDE],
      step: 1,
    }),
  );

/** A link may name a fraction, but the bank records whole thousands. */
export const recorded = (at: Applicant): Applicant => [Math.round(at[0]), Math.round(at[1])];

export const SIMULATED_BANK =
  'The applicants, their 300 records, and forests of 50 trees of depth 4, all trained here. Amounts are whole thousands and may only rise, and cost is the two rises added together. Our radii are larger than the authors’. The retrained forests are never shown to the search.';
