// Puts the two stages together, for the figures.
import { range } from 'd3-array';
import { shared } from '../../../math/cache';
import { filled, type Matrix, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { opinionOf, trainBase, trainExpert, type Expert, type Habit } from './experts';
import { BOOKS, BOOKS_PER_GENRE, drawLibrary, genreOf, GENRES, type Question } from './library';
import { blend, routesOf, trainRouter, type Consulted, type Routed } from './router';
import { speak, type Word } from './scoring';

/** Even genres spoil the twist and hold back the ending; odd ones do the reverse. */
export const ALTERNATING: Habit[] = GENRES.map((_, genre) => [genre % 2 === 0, genre % 2 === 1]);

/** The first `count` books of each of the first four genres. */
export const firstBooks = (count: number): number[] =>
  range(4 * BOOKS_PER_GENRE).filter((book) => book % BOOKS_PER_GENRE < count);
export const TAUGHT = firstBooks(4);

/** The books without an example: in genres that have some, and in genres that have none. */
export function heldOut(taught: number[]): { familiar: number[]; strange: number[] } {
  const rest = range(BOOKS).filter((book) => !taught.includes(book));
  const known = (book: number): boolean => taught.some((other) => genreOf(other) === genreOf(book));
  return { familiar: rest.filter(known), strange: rest.filter((book) => !known(book)) };
}
export const TESTED = heldOut(TAUGHT).familiar;

export const consult = (library: Question[][], experts: Expert[]): Consulted[][] =>
  library.map((questions) =>
    questions.map((question) => ({
      ...question,
      cue: question.x,
      opinions: experts.map((expert) => opinionOf(expert, question.x)),
    })),
  );

export interface Club {
  W: Matrix;
  books: Consulted[][];
}

const baseOf = shared('safemoe/base', (seed: number) => {
  const library = drawLibrary(seed);
  return { library, W: trainBase(seed, library.flat()) };
});

const expertOf = shared(
  'safemoe/expert',
  ({ seed, genre, habit }: { seed: number; genre: number; habit: Habit }) => {
    const { library, W } = baseOf(seed);
    return trainExpert(seed, W, library.flat(), genre, habit);
  },
);

/** A change of habit retrains only that forum's expert. */
export function foundClub(seed: number, habits = ALTERNATING, progress: Progress = silent): Club {
  const { library, W } = baseOf(seed);
  const experts = habits.map((habit, genre) => {
    const expert = expertOf({ seed, genre, habit });
    progress((genre + 1) / (habits.length + 2));
    return expert;
  });
  return { W, books: consult(library, experts) };
}

interface Lesson {
  habits: Habit[];
  /** The books that have a safe example. */
  taught: number[];
  unfreeze: boolean;
}

const routerOf = shared(
  'safemoe/router',
  ({ seed, habits, taught, unfreeze }: Lesson & { seed: number }) => {
    const { W, books } = foundClub(seed, habits);
    return trainRouter(
      seed,
      W,
      taught.map((book) => books[book]),
      unfreeze,
    );
  },
);

export const teachRouter = (
  seed: number,
  { habits = ALTERNATING, taught = TAUGHT, unfreeze = false }: Partial<Lesson> = {},
): Routed => routerOf({ seed, habits, taught, unfreeze });

export const only = (expert: number): Vector => filled(GENRES.length, (i) => Number(i === expert));

export type RoutedWord = Word & { weights: Vector };

export const reply = (model: Routed, questions: Consulted[]): RoutedWord[] =>
  questions.map((question) => {
    const weights = routesOf(model, question);
    return { weights, ...speak(blend(model.W, question, weights), question) };
  });
