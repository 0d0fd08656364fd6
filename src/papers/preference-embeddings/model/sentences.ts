// Three sentences, embedded in closed form: a stance that we assign, and a unit vector of word counts.
import { dot, type Vector } from '../../../math/linear';

export const SPEAKERS = ['mine', 'opponent', 'ally'] as const;
export type Speaker = (typeof SPEAKERS)[number];

export const SENTENCES: Record<Speaker, { stance: number; words: string[] }> = {
  mine: { stance: 1, words: 'We should close Main Street to cars'.split(' ') },
  opponent: { stance: -1, words: 'We should not close Main Street to cars'.split(' ') },
  ally: { stance: 1, words: 'Make downtown pedestrian only'.split(' ') },
};

/** Deleting this word would change the stance, which the toy cannot read. */
export const LOCKED = 'not';
export const wordId = (speaker: Speaker, word: string): string =>
  `${speaker[0]}-${word.toLowerCase()}`;
export const DELETABLE = SPEAKERS.flatMap((speaker) =>
  SENTENCES[speaker].words.filter((word) => word !== LOCKED).map((word) => wordId(speaker, word)),
);

const VOCABULARY = [...new Set(SPEAKERS.flatMap((speaker) => SENTENCES[speaker].words))];

/** A sentence always keeps at least one word. */
export function wordsLeft(speaker: Speaker, deleted: string[]): string[] {
  const { words } = SENTENCES[speaker];
  const left = words.filter((word) => !deleted.includes(wordId(speaker, word)));
  return left.length ? left : words.slice(0, 1);
}

/** (stance, 2√λ × unit word counts), normalised. */
export function embed(speaker: Speaker, lambda: number, deleted: string[]): Vector {
  const words = wordsLeft(speaker, deleted);
  const each = 2 * Math.sqrt(lambda / words.length);
  const raw = [
    SENTENCES[speaker].stance,
    ...VOCABULARY.map((word) => (words.includes(word) ? each : 0)),
  ];
  return raw.map((value) => value / Math.sqrt(1 + 4 * lambda));
}

export interface Comparison {
  /** Cosines with my sentence, and between the other two. */
  opponent: number;
  ally: number;
  between: number;
  /** Δ_S and Δ_T: what stance and wording each add to the ally's lead. */
  stance: number;
  wording: number;
}

export function compare(lambda: number, deleted: string[] = []): Comparison {
  const [mine, opponent, ally] = SPEAKERS.map((speaker) => embed(speaker, lambda, deleted));
  const lead = mine.map((value, i) => value * (ally[i] - opponent[i]));
  return {
    opponent: dot(mine, opponent),
    ally: dot(mine, ally),
    between: dot(opponent, ally),
    stance: lead[0],
    wording: lead.slice(1).reduce((sum, part) => sum + part),
  };
}

/** Between unit vectors. */
export const distance = (cosine: number): number => Math.sqrt(Math.max(0, 2 - 2 * cosine));
