import { choice, view } from '../../../figure/params';

/** Everyone but Ada, who plays the recordings that we start from. In the order of `PLAYERS`. */
export const GUESTS = { bo: 'Bo', cleo: 'Cleo', dev: 'Dev' };
export type Guest = keyof typeof GUESTS;
export const ADA = 0;
export const playerOf = (guest: Guest): number => 1 + Object.keys(GUESTS).indexOf(guest);

export const guest = (
  label: string,
  initial: Guest,
): ReturnType<typeof choice<Guest>> & { view: true } =>
  view(choice({ label, default: initial, labels: GUESTS }));
