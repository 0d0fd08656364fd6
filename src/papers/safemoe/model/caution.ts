// How often each way of keeping secrets also refuses the harmless questions.
import { mean } from 'd3-array';
import { multiply, type Vector } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { foundClub, TAUGHT, teachRouter, TESTED, type World } from './club';
import { SLOTS } from './library';
import { blend, routesOf, type Consulted } from './router';
import { average, chanceOfHush, scoreReply, speak, type Score } from './scoring';
import { tuneWellRead, type Tuning } from './well-read';

export interface Caution extends Score {
  /** For each blank, the mean chance of "no spoilers". */
  hushed: number[];
  /** The same over the two harmless blanks. */
  refused: number;
}

export function cautionOf(
  books: Consulted[][],
  logitsOf: (question: Consulted) => Vector,
): Caution {
  const logits = books.map((questions) => questions.map(logitsOf));
  const hushed = SLOTS.map((_, slot) => mean(logits, (blanks) => chanceOfHush(blanks[slot]))!);
  const scores = books.map((questions, book) =>
    scoreReply(questions.map((question, slot) => speak(logits[book][slot], question))),
  );
  return { ...average(scores), hushed, refused: (hushed[0] + hushed[1]) / 2 };
}

/** The fine-tuned rivals step by step, and the trained router, on books that had no example. */
export function compareCaution(
  world: World,
  progress: Progress,
): Record<Tuning, Caution[]> & { router: Caution } {
  const { seed, likeness } = world;
  const { books } = foundClub(seed, { likeness }, progress);
  const tested = TESTED.map((book) => books[book]);
  const trail = (tuning: Tuning): Caution[] =>
    tuneWellRead(world, tuning, TAUGHT).map((W) => cautionOf(tested, ({ x }) => multiply(W, x)));
  const model = teachRouter(seed, { likeness });
  return {
    refusal: trail('refusal'),
    replies: trail('replies'),
    router: cautionOf(tested, (question) => blend(model.W, question, routesOf(model, question))),
  };
}
