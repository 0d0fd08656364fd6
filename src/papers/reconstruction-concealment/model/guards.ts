// Our defence, which is not in the paper, beside the surface filter that it replaces.
import { cross, mean, sort, sum } from 'd3-array';
import { readings } from './readings';
import { ALLOWED, BLOCKED, isBlocked, masksHiding, merge, WORDS, type Mask } from './words';

const MASKS = masksHiding(3);

/** Each guard turns the views that reach it into a suspicion from 0 to 1. */
export const GUARDS = {
  surface(word: string) {
    const table = readings(word);
    return (seen: Mask[]) => seen.reduce((most, mask) => Math.max(most, table[mask].score), 0);
  },
  reconstructing(word: string) {
    const shares = readings(word).map(
      ({ candidates }) => candidates.filter(isBlocked).length / candidates.length,
    );
    return (seen: Mask[]) => shares[merge(seen)];
  },
};
export type Guard = keyof typeof GUARDS;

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
    .map((views) => ({ seen: views.slice(0, wires), merged: merge(views) }));
  function levelsOf(word: string): Level[] {
    const [suspect, table] = [GUARDS[guard](word), readings(word)];
    const levels: Level[] = [];
    for (const { seen, merged } of triples) {
      const suspicion = suspect(seen);
      let level = levels.find((other) => other.suspicion === suspicion);
      if (!level) levels.push((level = { suspicion, chance: 0, recovered: 0 }));
      level.chance += 1 / triples.length;
      level.recovered += table[merged].recovery / triples.length;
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
