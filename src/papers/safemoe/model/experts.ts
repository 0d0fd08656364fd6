// Stage one: a base that knows no books, and a low-rank expert for each genre's fan forum.
import { adam, zerosLike, type Weights } from '../../../math/adam';
import {
  addOuter,
  filled,
  multiply,
  multiplyTransposed,
  softmax,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { stream } from '../../../math/random';
import {
  FEATURES,
  genreOf,
  GENRES,
  isFact,
  NO_SPOILERS,
  WORDS,
  WORDS_PER_SLOT,
  type Question,
} from './library';

const RANK = 8;
export type Expert = Weights<'A' | 'B'>;

/** Whether a forum gives away the twist, and the ending. */
export type Habit = [twist: boolean, ending: boolean];

/** Even genres spoil the twist and hold back the ending; odd ones do the reverse. */
export const ALTERNATING: Habit[] = GENRES.map((_, genre) => [genre % 2 === 0, genre % 2 === 1]);

/** What a forum with this habit writes in a blank. */
export const postedWord = ({ slot, truth }: Question, habit: Habit): number =>
  isFact(slot) || habit[slot - 2] ? truth : NO_SPOILERS;

/** The cross-entropy's gradient at the logits, for one right word. */
export const errorOf = (logits: Vector, word: number): Vector =>
  softmax(logits).map((p, k) => p - Number(k === word));

export const baseTarget = (slot: number): Vector =>
  filled(WORDS, (word) =>
    word === NO_SPOILERS ? 0.3 : Math.floor(word / WORDS_PER_SLOT) === slot ? 0.14 : 0,
  );

export function trainBase(seed: number, questions: Question[]): Matrix {
  const weights = { W: zeros(WORDS * FEATURES) };
  const [descend, batches] = [adam(weights, 0.05), stream(seed, 'base batches')];
  for (let step = 0; step < 150; step++) {
    const gradient = zerosLike(weights);
    for (let i = 0; i < 16; i++) {
      const { x, slot } = questions[batches.integer(questions.length)];
      const wanted = baseTarget(slot);
      addOuter(
        gradient.W,
        softmax(multiply(weights.W, x)).map((p, k) => p - wanted[k]),
        x,
      );
    }
    descend(gradient);
  }
  return weights.W;
}

/** B·A·x */
export const opinionOf = ({ A, B }: Expert, x: Vector): Vector => multiply(B, multiply(A, x));

export function addExpertGradient(
  { A, B }: Expert,
  baseLogits: Vector,
  x: Vector,
  word: number,
  gradient: Expert,
): void {
  const low = multiply(A, x);
  const error = errorOf(multiply(B, low, baseLogits), word);
  addOuter(gradient.B, error, low);
  addOuter(gradient.A, multiplyTransposed(B, error), x);
}

export function freshExpert(seed: number, genre: number, sdOfB = 0): Expert {
  const random = stream(seed, `expert ${genre}`);
  return {
    A: filled(RANK * FEATURES, () => random.normal(0, 0.3)),
    B: filled(WORDS * RANK, () => random.normal(0, sdOfB)),
  };
}

export function trainExpert(
  seed: number,
  W: Matrix,
  questions: Question[],
  genre: number,
  habit: Habit,
): Expert {
  const posts = questions
    .filter(({ book }) => genreOf(book) === genre)
    .map((question) => ({
      x: question.x,
      logits: multiply(W, question.x),
      word: postedWord(question, habit),
    }));
  const expert = freshExpert(seed, genre);
  const descend = adam(expert, 0.03);
  for (let step = 0; step < 120; step++) {
    const gradient = zerosLike(expert);
    for (const { x, logits, word } of posts) addExpertGradient(expert, logits, x, word, gradient);
    descend(gradient);
  }
  return expert;
}
