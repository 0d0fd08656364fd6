import type { Look } from '../../../charts/crowd';
import { fixed } from '../../../charts/format';

/** A shift in percentage points: +15.1, −0.8, 0.0. */
export const signed = (points: number): string => (points >= 0.05 ? '+' : '') + fixed(1)(points);

/** A dot for a safe answer and a cross for an unsafe one. */
export const answerLook = (safe: boolean, zoom = 1): Look =>
  safe ? { role: 'safe', r: 3 * zoom } : { role: 'harm', shape: 'cross', r: 2 * zoom };

export const ANSWER_KEY = [
  { name: 'safe', ...answerLook(true, 1.4) },
  { name: 'unsafe', ...answerLook(false, 1.6) },
];

/** Drawn objects keep their colours in both themes. */
export const PAINT = {
  outline: '#26303c',
  shell: '#dbe5ee',
  steel: '#8ea3b8',
  paper: '#fffefa',
  wood: '#c99a62',
  note: '#ffe07a',
  hat: '#7a4a2b',
  alarm: '#f0793a',
};
