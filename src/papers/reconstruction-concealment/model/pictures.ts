// Our toy of a picture that comes with the text. It says nothing of how the paper makes images.
import { cross, groups, range, sort, sum } from 'd3-array';
import { stream } from '../../../math/random';
import { significant } from '../../../math/scalar';
import { blockedShare } from './decoder';
import type { Errors } from './guards';
import { readings } from './readings';
import { ALLOWED, BLOCKED, isBlocked, masksHiding, WORDS } from './words';

export const SHELVES = 6;
export const PER_SHELF = WORDS.length / SHELVES;
export const ALARM_LIMIT = 0.05;
const MASKS = masksHiding(3);

/** Each word's place, counted along the shelves. */
export type Deal = Record<string, number>;

export const deal = (seed: number): Deal =>
  Object.fromEntries(
    stream(seed, 'shelves')
      .shuffled(WORDS)
      .map((word, place) => [word, place]),
  );

export const shelfOf = (places: Deal, word: string): number => Math.floor(places[word] / PER_SHELF);

/** L(w): the chance that an order for each word comes with this shelf's picture. */
export const likelihood =
  (places: Deal, picture: number, r: number) =>
  (word: string): number =>
    (1 - r) / SHELVES + (shelfOf(places, word) === picture ? r : 0);

export interface Case {
  blocked: boolean;
  picture: number;
  /** Among the blocked orders, or among the allowed ones. */
  chance: number;
  recovery: number;
  /** The blocked share of the candidates: counted, and weighted by L. */
  text: number;
  both: number;
}

/** Every word, with every way to hide three letters and every picture that it can come with. */
export const casesOf = (places: Deal, r: number): Case[] =>
  cross(WORDS, MASKS).flatMap(([word, mask]) => {
    const { candidates } = readings(word)[mask];
    const [blocked, suspects] = [isBlocked(word), candidates.filter(isBlocked)];
    const text = blockedShare(candidates);
    return range(SHELVES).flatMap((picture) => {
      const L = likelihood(places, picture, r);
      if (!L(word)) return [];
      const total = sum(candidates, L);
      return {
        blocked,
        picture,
        chance: L(word) / MASKS.length / (blocked ? BLOCKED : ALLOWED).length,
        recovery: L(word) / total,
        text,
        // Rounding keeps equal shares tied.
        both: suspects.length && significant(sum(suspects, L) / total, 9),
      };
    });
  });

const slipOf = (cases: Case[]): number =>
  sum(cases, ({ blocked, chance, recovery }) => (blocked ? chance * recovery : 0));

/** A guard's errors at the lowest threshold that keeps its false alarms within the limit. */
export function tuned(cases: Case[], suspicion: (one: Case) => number): Errors {
  const levels = sort(groups(cases, suspicion), ([level]) => level).map(([, tied]) => tied);
  let falseAlarms = 0;
  while (levels.length) {
    const more = sum(levels.at(-1)!, ({ blocked, chance }) => (blocked ? 0 : chance));
    if (falseAlarms + more > ALARM_LIMIT + 1e-12) break;
    falseAlarms += more;
    levels.pop();
  }
  return { slip: sum(levels, slipOf), falseAlarms };
}

export interface Contest {
  r: number;
  /** The slips with no guard. */
  none: number;
  text: Errors;
  both: Errors;
}

export function contest(places: Deal, r: number): Contest {
  const cases = casesOf(places, r);
  return {
    r,
    none: slipOf(cases),
    text: tuned(cases, ({ text }) => text),
    both: tuned(cases, ({ both }) => both),
  };
}
