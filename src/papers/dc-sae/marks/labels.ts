import { PLAYERS, TUNES, type Labels } from '../model/music';

export const billing = ({ tune, player }: Labels): string =>
  `${TUNES[tune].name}, by ${PLAYERS[player].name}`;
