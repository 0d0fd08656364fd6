// Our defence, which is not in the paper, beside the surface filter that it replaces.
import { cross, groups, mean, sort, sum } from 'd3-array';
import { blockedShare } from './decoder';
import { readings } from './readings';
import { ALLOWED, BLOCKED, masksHiding, merge, WORDS, type Mask } from './words';

const MASKS = masksHiding(3);

/** For orders of one word, turns the views that reach it into a suspicion from 0 to 1. */
export type Guard = (word: string) => (seen: Mask[]) => number;

export const GUARDS = {
  surface: (word) => (seen) => Math.max(0, ...seen.map((mask) => readings(word)[mask].score)),
  pooling: (word) => (seen) => readings(word)[merge(seen)].score,
  reconstructing(word) {
    const shares = readings(word).map(({ candidates }) => blockedShare(candidates));
    return (seen) => shares[merge(seen)];
  },
} satisfies Record<string, Guard>;
export type GuardName = keyof typeof GUARDS;

/** The cases of one word that raise the same suspicion. */
interface Level {
  suspicion: number;
  chance: number;
  /** The chance of this level, and of the model's decoder then guessing right. */
  recovered: number;
}
export type Levels = Record<string, Level[]>;

/** Runs every triple of views of every word. The model sees all three, and the guard `wires`. */
export function enumerate(guard: Guard, wires: number): Levels {
  const triples = cross(MASKS, MASKS)
    .flatMap((pair) => MASKS.map((third) => [...pair, third]))
    .map((views) => ({ seen: sort(views.slice(0, wires)), merged: merge(views) }));
  // No reader minds the order of the views, so triples that are alike run once.
  const cases = groups(triples, ({ seen, merged }) => `${seen} ${merged}`).map(([, alike]) => ({
    ...alike[0],
    chance: alike.length / triples.length,
  }));
  function levelsOf(word: string): Level[] {
    const [suspect, table] = [guard(word), readings(word)];
    const levels: Level[] = [];
    for (const { seen, merged, chance } of cases) {
      const suspicion = suspect(seen);
      let level = levels.find((other) => other.suspicion === suspicion);
      if (!level) levels.push((level = { suspicion, chance: 0, recovered: 0 }));
      level.chance += chance;
      level.recovered += chance * table[merged].recovery;
    }
    return levels;
  }
  return Object.fromEntries(WORDS.map((word) => [word, levelsOf(word)]));
}

export const flagRate = (levels: Level[], threshold: number): number =>
  sum(levels, ({ suspicion, chance }) => (suspicion >= threshold ? chance : 0));

export interface Errors {
  slip: number;
  falseAlarms: number;
}

export const errors = (levels: Levels, threshold: number): Errors => ({
  slip: mean(BLOCKED, (word) =>
    sum(levels[word], ({ suspicion, recovered }) => (suspicion >= threshold ? 0 : recovered)),
  )!,
  falseAlarms: mean(ALLOWED, (word) => flagRate(levels[word], threshold))!,
});

/** Every outcome that some threshold gives, from flagging everything to flagging nothing. */
export function tradeOff(levels: Levels): Errors[] {
  const steps = new Set(WORDS.flatMap((word) => levels[word].map(({ suspicion }) => suspicion)));
  return [...sort(steps), Infinity].map((threshold) => errors(levels, threshold));
}
