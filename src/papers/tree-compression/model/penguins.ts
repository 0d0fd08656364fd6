import rows from 'virtual:penguins';
import { stream } from '../../../math/random';
import type { Example, Region } from '../../../math/trees';

/** Beak length and depth in millimetres, labelled 1 for a Chinstrap. */
export const PENGUINS: Example[] = rows.map(([length, depth, species]) => ({
  x: [length, depth],
  y: species === 'Chinstrap' ? 1 : 0,
}));

/** The stretch of beak sizes that the maps show. It holds every penguin. */
export const BEAKS: Region = { low: [32, 13], high: [60, 22] };

export const CREDIT =
  'The penguins were measured by Dr Kristen Gorman and the Palmer Station Antarctica LTER (CC0); the paper does not use them.';

/** Four fifths of the penguins. */
export const trainingRows = (seed: number): Example[] =>
  stream(seed, 'training rows').shuffled(PENGUINS).slice(0, 274);
