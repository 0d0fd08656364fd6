import type { Look } from '../../../charts/crowd';

/** How a case is drawn: its shape is the answer, and orange marks a mistake. */
export function lookOf(refused: boolean, wrong = false): Look {
  if (refused) return { role: wrong ? 'harm' : 'method', shape: 'square' };
  return wrong ? { role: 'harm' } : { role: 'safe', opacity: 0.7 };
}
