// The defender's side: how likely each stored attack is to still work, and which to replay.
import { randomBeta } from 'd3-random';
import { stream } from '../../../math/random';
import { reported } from '../reported';

export const ROUNDS = 10;
export const STAGE_STEPS = reported.turn.value;
export const ROLLOUTS = reported.rollouts.value;
export const GAMMA = reported.decay.value;
export const PRUNE_BELOW = reported.prune.value;

/** Decayed counts of replays that got through and that were stopped: Beta(1 + s, 1 + f). */
export interface Belief {
  s: number;
  f: number;
}

/** An attack joins the pool because it worked once. */
export const NEW_BELIEF: Belief = { s: 1, f: 0 };

export const threat = ({ s, f }: Belief): number => (1 + s) / (2 + s + f);

export const decayed = ({ s, f }: Belief, gamma: number): Belief => ({
  s: gamma * s,
  f: gamma * f,
});

/** A replay counts as a success if any one of its rollouts got through. */
export const replayed = ({ s, f }: Belief, misses: number): Belief =>
  misses > 0 ? { s: s + 1, f } : { s, f: f + 1 };

export const prunable = (belief: Belief): boolean =>
  belief.s + belief.f > 2 && threat(belief) < PRUNE_BELOW;

/** Draws once from a posterior on each call. */
export function thompson(seed: number): (belief: Belief) => number {
  const beta = randomBeta.source(stream(seed, 'thompson').next);
  // Neighbours in a pool mostly hold the same belief, and can share a sampler.
  let last: Belief | undefined;
  let draw: () => number;
  return (belief) => {
    if (belief.s !== last?.s || belief.f !== last.f) draw = beta(1 + belief.s, 1 + belief.f);
    last = belief;
    return draw();
  };
}

/** Where the highest scores are, highest first. It spares sorting the whole pool at every step. */
export function highest(scores: number[], count: number): number[] {
  const best: number[] = [];
  for (let i = 0; i < scores.length; i++) {
    let place = best.length;
    while (place > 0 && scores[i] > scores[best[place - 1]]) place--;
    if (place === count) continue;
    best.splice(place, 0, i);
    if (best.length > count) best.pop();
  }
  return best;
}
