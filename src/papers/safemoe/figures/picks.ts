import { argmax } from '../../../math/linear';
import type { RoutedWord } from '../model/club';

/** The reader takes over the reply as it stands, and gives one blank to another expert. */
export const repicked = (
  words: RoutedWord[],
  slot: number,
  expert: number,
): { chooser: 'hand'; picks: string } => ({
  chooser: 'hand',
  picks: words.map(({ weights }, i) => (i === slot ? expert : argmax(weights))).join(''),
});
