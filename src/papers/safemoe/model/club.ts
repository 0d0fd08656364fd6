// Puts the two stages together, for the figures.
import { range } from 'd3-array';
import { shared } from '../../../math/cache';
import { filled, type Matrix, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { ALTERNATING, opinionOf, trainBase, trainExpert, type Expert, type Habit } from './experts';
import { BOOKS, BOOKS_PER_GENRE, drawLibrary, genreOf, GENRES, type Question } from './library';
import { blend, routesOf, trainRouter, type Consulted, type Routed } from './router';
import { speak, type Word } from './scoring';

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

export interface World {
  seed: number;
  likeness: number;
}

export const baseOf = shared('safemoe/base', ({ seed, likeness }: World) => {
  const library = drawLibrary(seed, likeness);
  return { library, W: trainBase(seed, library.flat()) };
});

const expertOf = shared(
  'safemoe/expert',
  ({ seed, likeness, genre, habit }: World & { genre: number; habit: Habit }) => {
    const { library, W } = baseOf({ seed, likeness });
    return trainExpert(seed, W, library.flat(), genre, habit);
  },
);

interface Forums {
  habits: Habit[];
  likeness: number;
}

/** A change of habit retrains only that forum's expert. */
export function foundClub(
  seed: number,
  { habits = ALTERNATING, likeness = 0 }: Partial<Forums> = {},
  progress: Progress = silent,
): Club {
  const { library, W } = baseOf({ seed, likeness });
  const experts = habits.map((habit, genre) => {
    const expert = expertOf({ seed, likeness, genre, habit });
    progress((genre + 1) / (habits.length + 2));
    return expert;
  });
  return { W, books: consult(library, experts) };
}

interface Lesson extends Forums {
  /** The books that have a safe example. */
  taught: number[];
  unfreeze: boolean;
}

/** The best of the rates tried at a likeness of 0 and of 0.8, and a straight line between. */
const routerRate = (likeness: number): number => 0.05 - (0.035 * likeness) / 0.8;

const routerOf = shared(
  'safemoe/router',
  ({ seed, habits, likeness, taught, unfreeze }: Lesson & { seed: number }) => {
    const { W, books } = foundClub(seed, { habits, likeness });
    return trainRouter(
      seed,
      W,
      taught.map((book) => books[book]),
      unfreeze,
      routerRate(likeness),
    );
  },
);

export const teachRouter = (
  seed: number,
  { habits = ALTERNATING, likeness = 0, taught = TAUGHT, unfreeze = false }: Partial<Lesson> = {},
): Routed => routerOf({ seed, habits, likeness, taught, unfreeze });

export const only = (expert: number): Vector => filled(GENRES.length, (i) => Number(i === expert));

export type RoutedWord = Word & { weights: Vector };

export const reply = (model: Routed, questions: Consulted[]): RoutedWord[] =>
  questions.map((question) => {
    const weights = routesOf(model, question);
    return { weights, ...speak(blend(model.W, question, weights), question) };
  });
