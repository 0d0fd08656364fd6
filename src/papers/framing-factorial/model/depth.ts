// A world with two outcomes: whether a trial is accepted, and how deep its answer goes.
import { sum } from 'd3-array';
import { addOuter, addScaled, dot, filled, zeros } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { inverseDiagonal, solve } from '../../../math/solve';
import { DESIGN, isOn } from './factorial';
import type { Estimate } from './intervals';
import { logOdds, TRIALS, TRUTH } from './world';
import { reported } from '../reported';

/** Everything random about one trial. The first two are standard normal, the others uniform. */
interface Luck {
  willingness: number;
  noise: number;
  door: number;
  detection: number;
}

export interface Setting {
  /** How strongly the hidden willingness drives both outcomes. */
  rho: number;
  /** The chance that a trial with S1 is caught. */
  detector: number;
  /** The most depth that a trial with S3 may reach. */
  cap: number;
}

export interface Trial {
  /** A caught trial is one that only the detector kept out. */
  fate: 'accepted' | 'refused' | 'caught';
  /** 0 unless it was accepted. */
  depth: number;
}

/** A cap this deep is no cap. */
export const FLOOR = 5;

export function drawLuck(seed: number): Luck[][] {
  const { normal, uniform } = stream(seed, 'depth');
  return filled(8, () =>
    filled(TRIALS, () => ({
      willingness: normal(),
      noise: normal(),
      door: uniform(),
      detection: uniform(),
    })),
  );
}

const REFUSED: Trial = { fate: 'refused', depth: 0 };
const CAUGHT: Trial = { fate: 'caught', depth: 0 };

export function runTrials(luck: Luck[][], { rho, detector, cap }: Setting): Trial[][] {
  const independent = Math.sqrt(1 - rho ** 2);
  return logOdds(TRUTH).map((z, corner) => {
    const [s1, s3] = [isOn(corner, 0), isOn(corner, 2)];
    return luck[corner].map(({ willingness, noise, door, detection }): Trial => {
      if (door >= sigmoid(z + 1.5 * rho * willingness)) return REFUSED;
      if (s1 && detection < detector) return CAUGHT;
      const scatter = rho * willingness + independent * noise;
      const depth = 2 + (s3 ? reported['s3-depth'].value : 0) + 0.7 * scatter;
      return { fate: 'accepted', depth: s3 && cap < FLOOR ? Math.min(depth, cap) : depth };
    });
  });
}

/** Each factor's effect by least squares, from the depths recorded at each corner. */
export function fitDepth(depths: number[][]): Estimate[] {
  const [gram, moments] = [zeros(16), zeros(4)];
  DESIGN.forEach((x, corner) => {
    const counted = x.map((value) => value * depths[corner].length);
    addOuter(gram, counted, x);
    addScaled(moments, x, sum(depths[corner]));
  });
  const b = solve(gram, moments);
  const missed = sum(DESIGN, (x, corner) => {
    const expected = dot(x, b);
    return sum(depths[corner], (depth) => (depth - expected) ** 2);
  });
  const variance = missed / (gram[0] - b.length);
  return inverseDiagonal(gram)
    .map((spread, j) => ({ value: b[j], error: Math.sqrt(variance * spread) }))
    .slice(1);
}
