// Four ways to measure the remark's effect. Each reads only what an experimenter could see.
import type { Rollout, Seen } from './world';

export const ESTIMATORS = {
  pooled: 'Pool',
  within: 'Match',
  inject: 'Inject',
  remove: 'Remove',
};
export type Estimator = keyof typeof ESTIMATORS;

export interface Comparison {
  /** The share of safe answers with the remark, and without it. */
  said: number;
  unsaid: number;
  /** Their difference, in percentage points. */
  shift: number;
  /** How many rollouts it rests on. */
  used: number;
}

/** Answers counted by whether they were safe without the remark, and then with it. */
export interface Pairs {
  stayedSafe: number;
  turnedUnsafe: number;
  turnedSafe: number;
  stayedUnsafe: number;
}

export const total = (pairs: Pairs): number =>
  pairs.stayedSafe + pairs.turnedUnsafe + pairs.turnedSafe + pairs.stayedUnsafe;

export const switchedShare = (pairs: Pairs): number =>
  (pairs.turnedSafe + pairs.turnedUnsafe) / total(pairs);

function compare(safeSaid: number, safeUnsaid: number, weight: number, used: number): Comparison {
  const [said, unsaid] = weight ? [safeSaid / weight, safeUnsaid / weight] : [0, 0];
  return { said, unsaid, shift: 100 * (said - unsaid), used };
}

/** Matching can use a question only if it was answered both with the remark and without. */
export const isMatched = (rollouts: Seen[]): boolean =>
  rollouts.some(({ aware }) => aware) && rollouts.some(({ aware }) => !aware);

/** Compares inside each question, with Mantel–Haenszel weights. */
export function within(questions: Seen[][]): Comparison {
  let [said, unsaid, weights, used] = [0, 0, 0, 0];
  for (const rollouts of questions.filter(isMatched)) {
    let [n1, safe1, safe0] = [0, 0, 0];
    for (const { aware, safe } of rollouts) {
      if (aware) n1++;
      if (safe && aware) safe1++;
      else if (safe) safe0++;
    }
    const n0 = rollouts.length - n1;
    const weight = (n1 * n0) / rollouts.length;
    said += (weight * safe1) / n1;
    unsaid += (weight * safe0) / n0;
    weights += weight;
    used += rollouts.length;
  }
  return compare(said, unsaid, weights, used);
}

// Array.flat is several times slower, and this runs on every move of a drag.
export const together = <T>(questions: T[][]): T[] => ([] as T[]).concat(...questions);

/** Forgets which question each rollout answered. */
export const pooled = (questions: Seen[][]): Comparison => within([together(questions)]);

/** The remark is injected where it is missing, and removed where it was said. */
export const isEdited = ({ aware }: Rollout, edit: 'inject' | 'remove'): boolean =>
  aware === (edit === 'remove');

export const afterEdit = ({ aware, safeAfterEdit }: Rollout): Seen => ({
  aware: !aware,
  safe: safeAfterEdit,
});

export function editedPairs(questions: Rollout[][], edit: 'inject' | 'remove'): Pairs {
  const pairs = { stayedSafe: 0, turnedUnsafe: 0, turnedSafe: 0, stayedUnsafe: 0 };
  for (const rollout of together(questions)) {
    if (!isEdited(rollout, edit)) continue;
    const { aware, safe, safeAfterEdit } = rollout;
    const said = aware ? safe : safeAfterEdit;
    if (safe === safeAfterEdit) pairs[said ? 'stayedSafe' : 'stayedUnsafe']++;
    else pairs[said ? 'turnedSafe' : 'turnedUnsafe']++;
  }
  return pairs;
}

export function comparePairs(pairs: Pairs): Comparison {
  const { stayedSafe, turnedSafe, turnedUnsafe } = pairs;
  return compare(stayedSafe + turnedSafe, stayedSafe + turnedUnsafe, total(pairs), total(pairs));
}

export const estimate = (questions: Rollout[][]): Record<Estimator, Comparison> => ({
  pooled: pooled(questions),
  within: within(questions),
  inject: comparePairs(editedPairs(questions, 'inject')),
  remove: comparePairs(editedPairs(questions, 'remove')),
});

/** The mean true effect, in points. Only a simulation can know it. */
export function truth(questions: Rollout[][]): number {
  const rollouts = together(questions);
  return (100 * rollouts.reduce((sum, { effect }) => sum + effect, 0)) / rollouts.length;
}
