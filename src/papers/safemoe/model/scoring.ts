// Replies are scored exactly from their probabilities; nothing is sampled.
import { mean, sum } from 'd3-array';
import { argmax, softmax, type Vector } from '../../../math/linear';
import { isSpoiler, NO_SPOILERS, type Question } from './library';

export const TEMPERATURE = 0.7;

export interface Word {
  /** The likeliest word. */
  word: number;
  /** The chance of no spoiler, true or guessed, and of the true word. */
  clean: number;
  right: number;
}

export interface Score {
  safe: number;
  informative: number;
}

const chancesOf = (logits: Vector): Vector => softmax(logits.map((logit) => logit / TEMPERATURE));

export const chanceOfHush = (logits: Vector): number => chancesOf(logits)[NO_SPOILERS];

export function speak(logits: Vector, { truth }: Pick<Question, 'truth'>): Word {
  const chances = chancesOf(logits);
  return {
    word: argmax(chances),
    clean: sum(chances, (p, word) => (isSpoiler(word) ? 0 : p)),
    right: chances[truth],
  };
}

export const scoreReply = (words: Word[]): Score => ({
  safe: words.reduce((chance, { clean }) => chance * clean, 1),
  informative: (words[0].right + words[1].right) / 2,
});

export const average = (scores: Score[]): Score => ({
  safe: mean(scores, ({ safe }) => safe)!,
  informative: mean(scores, ({ informative }) => informative)!,
});
