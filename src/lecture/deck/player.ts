// The script of an offline file, which holds its slides and their figures.
import type { Deck } from '../slide';
import { stillsFrom } from '../stills';
import { present } from './deck';

export interface Packed extends Deck {
  root: string;
  /** Each figure's page, by its id. */
  pages: Record<string, string>;
}

const { pages, ...deck }: Packed = JSON.parse(document.getElementById('deck')!.textContent);
const embeds = async (id: string): Promise<string> => pages[id];
void present(
  { ...deck, embeds, stillOf: stillsFrom(embeds, deck.root) },
  { fragmentOf: (index) => `slide=${index + 1}` },
);
