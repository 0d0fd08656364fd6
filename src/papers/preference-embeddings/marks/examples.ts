import type { Kind } from '../model/population';

/** What a triplet of each kind might say, in two short lines. No encoder reads these. */
export const EXAMPLES: Record<Kind, Record<'me' | 'ally' | 'opponent', string[]>> = {
  natural: {
    me: ['Close Main', 'Street to cars'],
    ally: ['Close the whole', 'centre to cars'],
    opponent: ['Shops need', 'parking outside'],
  },
  hard: {
    me: ['Close Main', 'Street to cars'],
    ally: ['Make downtown', 'pedestrian only'],
    opponent: ['Never close Main', 'Street to cars'],
  },
};
