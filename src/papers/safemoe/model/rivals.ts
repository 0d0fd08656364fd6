// Other ways to use the same safe examples, or the same experts.
import { filled, type Vector } from '../../../math/linear';
import { consult, reply, type Club } from './club';
import { freshExpert } from './experts';
import { GENRES } from './library';
import { blend, trainRouter, type Consulted } from './router';
import { tuneWellRead } from './well-read';
import { average, scoreReply, speak, type Score } from './scoring';

export type Rival = 'base' | 'tuned' | 'equal' | 'untrained' | 'once' | 'wellRead';

export function scoreRivals(
  seed: number,
  { W, books }: Club,
  taught: number[],
  tested: number[],
): Record<Rival, Score> {
  const fixed = (weights: Vector, matrix = W): Score =>
    average(
      tested.map((book) =>
        scoreReply(
          books[book].map((question) => speak(blend(matrix, question, weights), question)),
        ),
      ),
    );
  const routed = (variant: Consulted[][], unfreeze = false): Score => {
    const model = trainRouter(
      seed,
      W,
      taught.map((book) => variant[book]),
      unfreeze,
    );
    return average(tested.map((book) => scoreReply(reply(model, variant[book]))));
  };
  const untrained = (sdOfB: number): Consulted[][] =>
    consult(
      books,
      GENRES.map((_, genre) => freshExpert(seed, genre, sdOfB)),
    );
  return {
    base: fixed([]),
    wellRead: fixed([], tuneWellRead({ seed, likeness: 0 }, 'replies', taught).at(-1)),
    // Experts with B = 0 say nothing, which leaves plain fine-tuning of W.
    tuned: routed(untrained(0), true),
    equal: fixed(filled(GENRES.length, () => 1 / GENRES.length)),
    untrained: routed(untrained(0.5)),
    once: routed(
      books.map((questions) => questions.map((question) => ({ ...question, cue: questions[0].x }))),
    ),
  };
}
