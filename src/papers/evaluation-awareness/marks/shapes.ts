import { fixed } from '../../../charts/format';
import type { Look } from '../../../charts/crowd';

/** A shift in percentage points: +15.1, −0.8, 0.0. */
export const signed = (points: number): string => (points >= 0.05 ? '+' : '') + fixed(1)(points);

/** A dot for a safe answer and a cross for an unsafe one. */
export const answerLook = (safe: boolean): Look =>
  safe ? { role: 'safe', r: 3 } : { role: 'harm', shape: 'cross', r: 2 };

export const RING = 5;
