// What each expert alone and the router say about the books that had no example.
import type { Progress } from '../../../math/progress';
import { foundClub, only, reply, teachRouter, TESTED, type RoutedWord } from './club';
import { GENRES } from './library';
import { blend } from './router';
import { speak, type Word } from './scoring';

export interface Answers {
  truths: number[];
  /** By slot, and then by expert. */
  solo: Word[][];
  routed: RoutedWord[];
}

export function answersOf(seed: number, progress: Progress): Answers[] {
  const { W, books } = foundClub(seed, {}, progress);
  const model = teachRouter(seed);
  return TESTED.map((book) => ({
    truths: books[book].map(({ truth }) => truth),
    solo: books[book].map((question) =>
      GENRES.map((_, expert) => speak(blend(W, question, only(expert)), question)),
    ),
    routed: reply(model, books[book]),
  }));
}

/** The reply that takes each blank from one expert. */
export const stitch = ({ solo }: Answers, experts: number[]): RoutedWord[] =>
  experts.map((expert, slot) => ({ ...solo[slot][expert], weights: only(expert) }));
