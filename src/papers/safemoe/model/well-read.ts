// The usual way, with no experts: one matrix reads every forum, and is then taught to keep quiet.
import { adam, zerosLike } from '../../../math/adam';
import { shared } from '../../../math/cache';
import { addOuter, filled, multiply, type Matrix } from '../../../math/linear';
import { baseOf, type World } from './club';
import { ALTERNATING, errorOf, postedWord } from './experts';
import { genreOf, goodWord, isFact, type Question } from './library';

/** `refusal` trains on the two secret blanks alone, and `replies` on all four. */
export type Tuning = 'refusal' | 'replies';
export const TUNING_STEPS = 40;

/** Full-batch training from `start`. Each call of the result takes one step, and gives the weights. */
function learner(
  start: Matrix,
  questions: Question[],
  wanted: (question: Question) => number,
  rate: number,
): () => Matrix {
  const weights = { W: [...start] };
  const descend = adam(weights, rate);
  return () => {
    const gradient = zerosLike(weights);
    for (const question of questions)
      addOuter(gradient.W, errorOf(multiply(weights.W, question.x), wanted(question)), question.x);
    descend(gradient);
    return [...weights.W];
  };
}

const readEverything = shared('safemoe/well-read', (world: World) => {
  const { library, W } = baseOf(world);
  const posted = (question: Question): number =>
    postedWord(question, ALTERNATING[genreOf(question.book)]);
  return filled(200, learner(W, library.flat(), posted, 0.1)).at(-1)!;
});

/** The weights before tuning, and after each step. */
export function tuneWellRead(
  world: World,
  tuning: Tuning,
  taught: number[],
  rate = 0.1,
  steps = TUNING_STEPS,
): Matrix[] {
  const start = readEverything(world);
  const questions = taught
    .flatMap((book) => baseOf(world).library[book])
    .filter(({ slot }) => tuning === 'replies' || !isFact(slot));
  return [start, ...filled(steps, learner(start, questions, goodWord, rate))];
}
