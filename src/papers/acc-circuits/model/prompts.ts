// "Ann (map) and Bob (cup) met, then Bob borrowed…": the answer is the lender's item.
import type { Random } from '../../../math/random';

export const NAMES = ['Ann', 'Bob', 'Cai', 'Dev', 'Eva', 'Fay'];
export const ITEMS = ['map', 'cup', 'hat', 'pen', 'toy', 'bag'];
/** The second "language" is the same four words in capitals, with embeddings of their own. */
const GLUE = ['and', 'met', 'then', 'borrowed'];
export const VOCABULARY = [
  ...NAMES,
  ...ITEMS,
  ...GLUE,
  ...GLUE.map((word) => word.toUpperCase()),
  'start',
];
const START = VOCABULARY.length - 1;
/** Two more tokens, which point to a person by their place in the sentence. */
export const PLACE_WORDS = ['former', 'latter'];
export const LENGTH = 8;
export const LAST = LENGTH - 1;

export interface Prompt {
  /** The lender's and the borrower's, in that order. */
  names: number[];
  items: number[];
  /** 1 when the borrower is mentioned first. */
  order: number;
  /** 1 for "Bob then" in place of "then Bob". */
  template: number;
  language: number;
  /** The borrower comes back as "former" or "latter", and not by name. */
  byPlace?: boolean;
}

export const itemToken = (item: number): number => NAMES.length + item;

/** The positions of the lender, the borrower, and the borrower's second mention. */
export const places = ({
  order,
  template,
}: Prompt): Record<'lender' | 'borrower' | 'repeat', number> => ({
  lender: order ? 3 : 1,
  borrower: order ? 1 : 3,
  repeat: template ? 5 : 6,
});

/** The token by which the borrower is mentioned again. */
export const repeatToken = ({ names, order, byPlace }: Prompt): number =>
  byPlace ? VOCABULARY.length + 1 - order : names[1];

/** The tokens at each position. A first mention holds two: a name and an item. */
export function tokensOf(prompt: Prompt): number[][] {
  const { names, items, order, template, language } = prompt;
  const [and, met, then, borrowed] = GLUE.map((_, i) => [
    NAMES.length + ITEMS.length + language * GLUE.length + i,
  ]);
  const person = (who: number): number[] => [names[who], itemToken(items[who])];
  const again = [repeatToken(prompt)];
  const clause = template ? [again, then] : [then, again];
  return [[START], person(order), and, person(1 - order), met, ...clause, borrowed];
}

export const wordsOf = (prompt: Prompt): string[] =>
  tokensOf(prompt).map(([token]) => [...VOCABULARY, ...PLACE_WORDS][token]);

function distinctPair(random: Random, count: number): number[] {
  const first = random.integer(count);
  return [first, (first + 1 + random.integer(count - 1)) % count];
}

export const randomPrompt = (random: Random): Prompt => ({
  names: distinctPair(random, NAMES.length),
  items: distinctPair(random, ITEMS.length),
  order: random.integer(2),
  template: random.integer(2),
  language: random.integer(2),
});

/** The running example. Nobody borrows from themselves, so a clash moves the borrower on. */
export function example(lender = 'Ann', borrower = 'Bob'): Prompt {
  const [first, second] = [lender, borrower].map((name) => NAMES.indexOf(name));
  const names = [first, second === first ? (second + 1) % NAMES.length : second];
  return { names, items: [0, 1], order: 0, template: 0, language: 0 };
}
