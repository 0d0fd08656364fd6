import type { Branch } from '../model/autoencoder';
import { LONDON_BRIDGE, PLAYERS, TUNES, TWINKLE, type Labels } from '../model/music';

export const billing = ({ tune, player }: Labels): string =>
  `${TUNES[tune].name}, by ${PLAYERS[player].name}`;

/** A syllable for each note of the two songs that the opening story sings. */
export const LYRICS: Record<number, string[]> = {
  [TWINKLE]: ['Twin', 'kle', 'twin', 'kle', 'lit', 'tle', 'star', 'how'],
  [LONDON_BRIDGE]: ['Lon', 'don', 'Bridge', 'is', 'fall', 'ing', 'down', 'fall'],
};

export const ROLES: Record<Branch, string> = { identity: 'method', variation: 'safe' };
