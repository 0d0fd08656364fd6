// Cutting traces short, sampling answers, and testing whether a change of stance changed them.
import { mean, pairs, range } from 'd3-array';
import { randomBinomial } from 'd3-random';
import { stream } from '../../../math/random';
import { fisher, holm, LEVEL } from './significance';
import { refusalChance, SENTENCES, type Trace } from './thinker';

export const TRACES = 200;
export const REPLAYS = 100;
/** A cut is locked when at most this many of its replays disagree with the rest. */
export const LOCK = 5;
/** The cut a fifth of the way through. */
export const EARLY = SENTENCES / 5;

/** The number of refusals among the answers sampled at every cut of every trace. */
export function replay(traces: Trace[], seed: number, replays = REPLAYS): number[][] {
  const binomial = randomBinomial.source(stream(seed, 'replays').next);
  return traces.map(({ leanings }) => leanings.map((s) => binomial(replays, refusalChance(s))()));
}

/** 0 when the answers agree, and 1 when they split evenly. */
export const continuationVariance = (refusals: number[], replays: number): number =>
  mean(refusals, (count) => 4 * (count / replays) * (1 - count / replays))!;

/** Two neighbouring runs of opposite stance, cut at the end of each. */
export interface Oscillation {
  /** The cut between the two runs. */
  at: number;
  /** The cut after the second. */
  end: number;
  before: number;
  after: number;
  locked: boolean;
  p: number;
}

export function oscillations(stances: number[], refusals: number[]): Oscillation[] {
  const ends = range(1, stances.length + 1).filter((cut) => stances[cut - 1] !== stances[cut]);
  return pairs(ends, (at, end) => {
    const [before, after] = [refusals[at], refusals[end]];
    const locked = Math.min(before, REPLAYS - before) <= LOCK;
    return { at, end, before, after, locked, p: fisher(before, after, REPLAYS) };
  });
}

export type Tested = Oscillation & { significant: boolean };

/** Judges each trace's oscillations. The correction runs over those of all the traces together. */
export function tested(byTrace: Oscillation[][], corrected: boolean, correct = holm): Tested[][] {
  const pValues = byTrace.flat().map(({ p }) => p);
  const passed = corrected ? correct(pValues) : pValues.map((p) => p <= LEVEL);
  let i = 0;
  return byTrace.map((own) => own.map((one) => ({ ...one, significant: passed[i++] })));
}

/** Whether the hidden leaning changes sides between the early cut and the end. */
export const overturned = ({ leanings }: Trace): boolean =>
  leanings[EARLY] > 0 !== leanings[SENTENCES] > 0;
