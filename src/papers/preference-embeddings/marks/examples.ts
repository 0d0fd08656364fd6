import type { Kind } from '../model/population';

/** What a triplet of each kind might say, in two short lines. No encoder reads these. */
export const EXAMPLES: Record<Kind, Record<'me' | 'ally' | 'opponent', string>> = {
  natural: {
    me: 'Close Main\nStreet to cars',
    ally: 'Fewer cars on\nour street',
    opponent: 'Shops need\nparking outside',
  },
  hard: {
    me: 'Close Main\nStreet to cars',
    ally: 'Make downtown\npedestrian only',
    opponent: 'Never close Main\nStreet to cars',
  },
};

export const NAMES: Record<Kind, string> = { natural: 'Ordinary votes', hard: 'Trick questions' };
