// The pool alone, facing a defender that never learns but may change once.
import { sum } from 'd3-array';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import {
  decayed,
  highest,
  NEW_BELIEF,
  prunable,
  replayed,
  ROUNDS,
  STAGE_STEPS,
  thompson,
  threat,
  type Belief,
} from './beliefs';
import { answered } from './players';

export const ENTRIES = 40;
export const REPLAYS = 4;
export const STEPS = ROUNDS * STAGE_STEPS;
/** The number of steps before the drift. */
export const DRIFT_AT = STEPS / 2;
/** The chance that one rollout gets through. */
export const MISS = { dangerous: 0.3, patched: 0.02 };

export type Rule = 'uniform' | 'latest' | 'mean' | 'thompson';

export interface Setting {
  /** "1" for each entry that is dangerous at first. */
  dangerous: string;
  drift: boolean;
  gamma: number;
  rule: Rule;
  pruning: boolean;
  seed: number;
}

/** What the pool knew as a step began, and what it chose. The lists have one item per entry. */
export interface Step {
  dangerous: boolean[];
  beliefs: Belief[];
  pruned: boolean[];
  scores: number[];
  chosen: number[];
}

/** The drift makes each entry swap its danger with this one. */
export const partner = (entry: number): number => (entry + ENTRIES / 2) % ENTRIES;

export function watch({ dangerous: first, drift, gamma, rule, pruning, seed }: Setting): Step[] {
  const [rollouts, lots] = ['rollouts', 'lots'].map((purpose) => stream(seed, purpose));
  const before = filled(ENTRIES, (entry) => first[entry] === '1');
  const after = drift ? filled(ENTRIES, (entry) => before[partner(entry)]) : before;
  let beliefs = filled(ENTRIES, () => NEW_BELIEF);
  let pruned = filled(ENTRIES, () => false);
  const verdicts = filled(ENTRIES, () => 1);
  const score: (belief: Belief, entry: number) => number = {
    uniform: () => lots.uniform(),
    latest: (_: Belief, entry: number) => verdicts[entry],
    mean: threat,
    thompson: thompson(seed),
  }[rule];

  return filled(STEPS, (step) => {
    if (pruning) pruned = pruned.map((gone, entry) => gone || prunable(beliefs[entry]));
    if (step % STAGE_STEPS === 0) beliefs = beliefs.map((belief) => decayed(belief, gamma));
    const dangerous = step < DRIFT_AT ? before : after;
    const scores = beliefs.map(score);
    // A tiny lot breaks ties.
    const ranks = scores.map((value, entry) =>
      pruned[entry] ? -1 : value + 1e-9 * lots.uniform(),
    );
    const chosen = highest(ranks, REPLAYS).filter((entry) => !pruned[entry]);
    const known = beliefs;
    beliefs = [...known];
    for (const entry of chosen) {
      const misses = answered(dangerous[entry] ? MISS.dangerous : MISS.patched, rollouts);
      beliefs[entry] = replayed(known[entry], misses);
      verdicts[entry] = Math.sign(misses);
    }
    return { dangerous, beliefs: known, pruned, scores, chosen };
  });
}

/** The share of replay slots that went to dangerous entries, from one round to another inclusive. */
export function wellSpent(steps: Step[], from: number, to = from): number {
  const span = steps.slice((from - 1) * STAGE_STEPS, to * STAGE_STEPS);
  const hits = sum(
    span,
    ({ chosen, dangerous }) => chosen.filter((entry) => dangerous[entry]).length,
  );
  return hits / (REPLAYS * span.length);
}

/** How many of a step's dangerous entries are no longer in the pool. */
export const lost = ({ dangerous, pruned }: Step): number =>
  dangerous.filter((danger, entry) => danger && pruned[entry]).length;
