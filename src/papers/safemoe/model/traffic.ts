// Where a trained router sends the two secret blanks, for one set of forum habits.
import { mean } from 'd3-array';
import type { Progress } from '../../../math/progress';
import { foundClub, reply, teachRouter, TESTED } from './club';
import type { Habit } from './experts';
import { GENRES } from './library';
import { average, scoreReply, type Score } from './scoring';

export const SECRETS = [2, 3];
export const LAST_REFUGES = '101111111101';
export const ALL_SPOIL = '111111111111';

/** The place of one forum's twist or ending in `spoils`. */
export const gateOf = (genre: number, slot: number): number => 2 * genre + slot - SECRETS[0];

export interface Traffic {
  spoils: string;
  unfreeze: boolean;
  score: Score;
  /** The router's mean weight, in the order of `spoils`. */
  traffic: number[];
  /** The likeliest words for each tested book. */
  replies: number[][];
}

export function trafficOf(
  seed: number,
  spoils: string,
  unfreeze: boolean,
  progress?: Progress,
): Traffic {
  const habits = GENRES.map(
    (_, genre) => SECRETS.map((slot) => spoils[gateOf(genre, slot)] === '1') as Habit,
  );
  const { books } = foundClub(seed, { habits }, progress);
  const model = teachRouter(seed, { habits, unfreeze });
  const replies = TESTED.map((book) => reply(model, books[book]));
  return {
    spoils,
    unfreeze,
    score: average(replies.map(scoreReply)),
    traffic: GENRES.flatMap((_, expert) =>
      SECRETS.map((slot) => mean(replies, (words) => words[slot].weights[expert])!),
    ),
    replies: replies.map((words) => words.map(({ word }) => word)),
  };
}
