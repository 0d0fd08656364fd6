// An ideal decoder: it knows the word list and where the gaps are, and has no favourite word.
import { hides, POSITIONS, WORDS, type Mask } from './words';

export function candidates(word: string, mask: Mask): string[] {
  const visible = POSITIONS.filter((i) => !hides(mask, i));
  return WORDS.filter((other) => visible.every((i) => other[i] === word[i]));
}
