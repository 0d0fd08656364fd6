import { distance } from 'fastest-levenshtein';

export const WORD = /\p{L}{3,}/gu;

/** `words` are the site's own, commonest first. The start of one is no mistake: it is being typed. */
function nearest(typed: string, words: string[]): string {
  const word = typed.toLowerCase();
  if (words.some((known) => known.startsWith(word))) return typed;
  const within = (edits: number): string | undefined =>
    words.find((known) => distance(word, known) <= edits);
  // Two letters changing places are two edits.
  return within(1) ?? (word.length > 5 ? within(2) : undefined) ?? typed;
}

/** The query, with each word that the site never uses replaced by a close one that it does. */
export const respell = (query: string, words: string[]): string =>
  query.replace(WORD, (typed) => nearest(typed, words));
