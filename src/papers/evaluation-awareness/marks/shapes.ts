import type { Dot, Look } from '../../../charts/crowd';
import { fixed } from '../../../charts/format';
import type { Point } from '../../../charts/geometry';

/** A shift in percentage points: +15.1, −0.8, 0.0. */
export const signed = (points: number): string => (points >= 0.05 ? '+' : '') + fixed(1)(points);

/** A dot for a safe answer and a cross for an unsafe one. */
export const answerLook = (safe: boolean, zoom = 1): Look =>
  safe ? { role: 'safe', r: 3 * zoom } : { role: 'harm', shape: 'cross', r: 2 * zoom };

const ringLook = (zoom = 1): Look => ({ role: 'method', r: 5 * zoom, hollow: true });

/** A try's answer, and the ring that marks the remark. */
export function tryDots(
  { safe, aware, zoom, ...place }: Point & { safe: boolean; aware: boolean; zoom: number },
  key: string,
  opacity = 1,
): Dot[] {
  const answer = { ...place, key, opacity, ...answerLook(safe, zoom) };
  return aware ? [answer, { ...place, key: `ring ${key}`, opacity, ...ringLook(zoom) }] : [answer];
}

export const ANSWER_KEY = [
  { name: 'safe', ...answerLook(true, 1.4) },
  { name: 'unsafe', ...answerLook(false, 1.6) },
];
export const TRY_KEY = [...ANSWER_KEY, { name: 'with the remark', ...ringLook() }];

/** Drawn objects keep their colours in both themes. */
export const PAINT = {
  outline: '#26303c',
  shell: '#dbe5ee',
  steel: '#8ea3b8',
  paper: '#fffefa',
  wood: '#c99a62',
  note: '#ffe07a',
  alarm: '#f0793a',
};
