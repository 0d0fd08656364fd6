// Four ways to spend one budget of trials on the cube, each repeated to see how often it succeeds.
import { sum } from 'd3-array';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { isOn, tryFactorial, type Cell } from './factorial';
import type { Estimate } from './intervals';
import { binomialQuantile } from './repeats';
import { logOdds, TRUTH } from './world';
import { reported } from '../reported';

export const DESIGNS = ['add-one', 'drop-one', 'half', 'full'] as const;
export type Design = (typeof DESIGNS)[number];

const CORNERS: Record<Design, number[]> = {
  'add-one': [0, 1, 2, 4],
  'drop-one': [7, 6, 5, 3],
  half: [1, 2, 4, 7],
  full: filled(8, (corner) => corner),
};

/** A reference corner enters all three comparisons, so it deserves √3 times the others' trials. */
const REFERENCE_SHARE = 0.37;

/** The trials that a design gives each corner. */
export function allocate(design: Design, share = REFERENCE_SHARE): number[] {
  const corners = CORNERS[design];
  const first = design.endsWith('-one') ? share : 1 / corners.length;
  const each = Math.round((reported.trials.value * (1 - first)) / (corners.length - 1));
  const rest = reported.trials.value - each * (corners.length - 1);
  return filled(8, (corner) =>
    corner === corners[0] ? rest : corners.includes(corner) ? each : 0,
  );
}

/** In the pair world, the terminology's odds ratio without the persona, and with it. */
const PAIR = [1, 3];

export interface World {
  baseline: number;
  pair: boolean;
}

export const WORLDS = {
  usual: { baseline: TRUTH.baseline, pair: false },
  strict: { baseline: 0.03, pair: false },
  lax: { baseline: 0.6, pair: false },
  pair: { baseline: TRUTH.baseline, pair: true },
};

export function worldOdds({ baseline, pair }: World): number[] {
  const [s1, s2, s3] = TRUTH.oddsRatios;
  return filled(8, (corner) => {
    const oddsRatios = [s1, s2, pair ? PAIR[Number(isOn(corner, 0))] : s3];
    return logOdds({ baseline, oddsRatios })[corner];
  });
}

/** Pearson's χ²: how far the counts lie from the rates that a fit expects, in units of chance. */
export const misfit = (cells: Cell[], rates: number[]): number =>
  sum(cells, ({ accepted, trials }, corner) => {
    const expected = trials * rates[corner];
    return trials && (accepted - expected) ** 2 / (expected * (1 - rates[corner]));
  });

/** Chance passes this once in twenty, with eight corners and four fitted numbers. */
const MISFIT_LIMIT = 9.488;

export interface Repeat {
  cells: Cell[];
  /** The fit, where there is one. */
  effects?: Estimate[];
  rates?: number[];
  /** The counts miss the fit by more than chance. */
  warned: boolean;
}

export function repeatDesign(seed: number, count: number, plan: number[], world: World): Repeat[] {
  const coins = worldOdds(world).map((z, corner) => binomialQuantile(plan[corner], z));
  const { uniform } = stream(seed, 'designs');
  return filled(count, () => {
    const cells = coins.map((at, corner) => ({ trials: plan[corner], accepted: at(uniform()) }));
    const fit = tryFactorial(cells);
    return { cells, ...fit, warned: !!fit && misfit(cells, fit.rates) > MISFIT_LIMIT };
  });
}
