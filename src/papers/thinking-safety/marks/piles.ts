import { type Point } from '../../../charts/geometry';

/** How a case is drawn: its shape is the answer, and orange marks a mistake. */
export interface Look {
  role: 'method' | 'safe' | 'harm' | 'faint';
  square: boolean;
}

export const lookOf = (refused: boolean, wrong = false): Look => ({
  role: wrong ? 'harm' : refused ? 'method' : 'safe',
  square: refused,
});

/** Each call gives the next place in a pile, row by row from its floor. It hangs down if `rise` is negative. */
export function pile(
  left: number,
  floor: number,
  columns: number,
  pitch: number,
  rise = pitch,
): () => Point {
  let count = 0;
  return () => {
    const slot = count++;
    return {
      x: left + ((slot % columns) + 0.5) * pitch,
      y: floor - (Math.floor(slot / columns) + 0.5) * rise,
    };
  };
}
