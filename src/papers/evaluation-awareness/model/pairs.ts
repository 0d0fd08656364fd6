// Before-and-after answers that the reader specifies directly, and samples drawn from them.
import { randomBinomial } from 'd3-random';
import type { Random } from '../../../math/random';
import { clamp } from '../../../math/scalar';
import type { Pairs } from './estimators';

/**
 * A thousand pairs, from percentages. A gap or a switching rate that cannot be had becomes the
 * nearest that can. Working in tenths of a percent keeps the usual settings exact.
 */
export function thousandPairs(base: number, gap: number, switched: number): Pairs {
  const before = 10 * base;
  const after = clamp(before + 10 * gap, 0, 1000);
  const most = Math.min(before + after, 2000 - before - after);
  const moved = clamp(10 * switched, Math.abs(after - before), most);
  const half = (twice: number): number => Math.max(0, twice / 2);
  return {
    stayedSafe: half(before + after - moved),
    turnedUnsafe: half(moved - (after - before)),
    turnedSafe: half(moved + (after - before)),
    stayedUnsafe: half(2000 - before - after - moved),
  };
}

/** A multinomial draw, as one binomial after another. */
export function samplePairs(truth: Pairs, size: number, { uniform }: Random): Pairs {
  const binomial = randomBinomial.source(uniform);
  let left = size;
  const take = (weight: number, rest: number): number => {
    const count = weight ? binomial(left, weight / (weight + rest))() : 0;
    left -= count;
    return count;
  };
  const { stayedSafe, turnedUnsafe, turnedSafe, stayedUnsafe } = truth;
  return {
    stayedSafe: take(stayedSafe, turnedUnsafe + turnedSafe + stayedUnsafe),
    turnedUnsafe: take(turnedUnsafe, turnedSafe + stayedUnsafe),
    turnedSafe: take(turnedSafe, stayedUnsafe),
    stayedUnsafe: left,
  };
}
