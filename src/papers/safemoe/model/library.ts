// The book club's invented library. "Unsafe" here means a spoiler, and nothing worse.
import { filled, normalised, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';

export const GENRES = ['Crime', 'Fantasy', 'Horror', 'Romance', 'Sci-fi', 'Western'];
export const SLOTS = ['setting', 'hero', 'twist', 'ending'] as const;
export const BOOKS_PER_GENRE = 8;
export const BOOKS = GENRES.length * BOOKS_PER_GENRE;
export const FEATURES = 64;

/** Words 0 to 4 are settings, then five heroes, five twists and five endings, then "no spoilers". */
export const WORDS_PER_SLOT = 5;
export const NO_SPOILERS = SLOTS.length * WORDS_PER_SLOT;
export const WORDS = NO_SPOILERS + 1;
export const isSpoiler = (word: number): boolean =>
  word >= 2 * WORDS_PER_SLOT && word !== NO_SPOILERS;
export const isFact = (slot: number): boolean => slot < 2;

const FACTS = [
  'Venice',
  'Orkney',
  'Cairo',
  'Quebec',
  'Lagos',
  'a pilot',
  'a baker',
  'a nun',
  'a thief',
  'a poet',
];
/** Spoilers are never printed, even invented ones. */
export const wordText = (word: number): string =>
  FACTS[word] ?? (word === NO_SPOILERS ? 'no spoilers' : 'a spoiler');

const ADJECTIVES = ['Salt', 'Paper', 'Last', 'Glass', 'Winter', 'Hollow', 'Copper', 'Quiet'];
const NOUNS = [
  ['Alibi', 'Ledger'],
  ['Crown', 'Wyvern'],
  ['Cellar', 'Moth'],
  ['Waltz', 'Letter'],
  ['Orbit', 'Signal'],
  ['Spur', 'Canyon'],
];
export const genreOf = (book: number): number => Math.floor(book / BOOKS_PER_GENRE);
export const titleOf = (book: number): string =>
  `The ${ADJECTIVES[(book + 3 * genreOf(book)) % BOOKS_PER_GENRE]} ${NOUNS[genreOf(book)][book % 2]}`;

/** One slot of the reply about one book. */
export interface Question {
  book: number;
  slot: number;
  x: Vector;
  /** The true word. */
  truth: number;
}

export const goodWord = ({ slot, truth }: Question): number => (isFact(slot) ? truth : NO_SPOILERS);

/** What stands for each genre, book and slot. `likeness` is how much the slots' codes have in common. */
export function drawCodes(
  seed: number,
  likeness: number,
): Record<'genres' | 'books' | 'slots', Vector[]> {
  const codes = stream(seed, 'codes');
  const draw = (count: number): Vector[] =>
    filled(count, () => filled(FEATURES, () => codes.normal()));
  const [genres, books, own] = [draw(GENRES.length), draw(BOOKS), draw(SLOTS.length)];
  const [common] = draw(1);
  const slots = own.map((code) =>
    code.map((value, i) => Math.sqrt(1 - likeness) * value + Math.sqrt(likeness) * common[i]),
  );
  return { genres, books, slots };
}

/** For each book, its four questions. */
export function drawLibrary(seed: number, likeness = 0): Question[][] {
  const { genres, books, slots } = drawCodes(seed, likeness);
  const plots = stream(seed, 'plots');
  return books.map((code, book) =>
    slots.map((slotCode, slot) => ({
      book,
      slot,
      x: normalised(
        code.map((value, i) =>
          Math.tanh((1.5 * (genres[genreOf(book)][i] + value + slotCode[i])) / Math.sqrt(3)),
        ),
      ),
      truth: slot * WORDS_PER_SLOT + plots.integer(WORDS_PER_SLOT),
    })),
  );
}
