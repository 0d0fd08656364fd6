// Cartoons made of ellipses, in a square of 32. The page draws them, and the editor reads them.
import { filled } from '../../../math/linear';

export const SIDE = 32;
/** Black and white stop short of ±1, which leaves room for the largest budget. */
export const WHITE = 0.85;

export interface Oval {
  /** As #rrggbb. */
  colour: string;
  x: number;
  y: number;
  rx: number;
  ry: number;
  /** The slice that is kept, from −1 at its crown to 1 at its foot. */
  top: number;
  bottom: number;
  /** Clockwise, in degrees. */
  tilt: number;
}

export const oval = (
  colour: string,
  [x, y, rx, ry = rx]: number[],
  { top = -1, bottom = 1, tilt = 0 } = {},
): Oval => ({ colour, x, y, rx, ry, top, bottom, tilt });

/** An oval and its mirror image. */
export function pair(...given: Parameters<typeof oval>): Oval[] {
  const one = oval(...given);
  return [one, { ...one, x: SIDE - one.x, tilt: -one.tilt }];
}

export interface Cartoon {
  backdrop: string;
  /** From back to front. */
  ovals: Oval[];
}

function brightness(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return WHITE * (2 * (0.299 * red + 0.587 * green + 0.114 * blue) - 1);
}

/** Rows of grey pixels, each the mean of four samples. */
export function rasterised({ backdrop, ovals }: Cartoon): number[][] {
  const size = 2 * SIDE;
  const samples = new Float64Array(size * size).fill(brightness(backdrop));
  for (const { colour, x, y, rx, ry, top, bottom, tilt } of ovals) {
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((tilt * Math.PI) / 180));
    const [grey, reach] = [brightness(colour), Math.max(rx, ry)];
    for (let row = 0; row < size; row++) {
      const dy = (row + 0.5) / 2 - y;
      for (let column = 0; Math.abs(dy) <= reach && column < size; column++) {
        const dx = (column + 0.5) / 2 - x;
        const across = (cos * dx + sin * dy) / rx;
        const down = (cos * dy - sin * dx) / ry;
        if (down >= top && down <= bottom && across * across + down * down <= 1)
          samples[row * size + column] = grey;
      }
    }
  }
  return filled(SIDE, (y) =>
    filled(SIDE, (x) => {
      const i = 2 * (y * size + x);
      return (samples[i] + samples[i + 1] + samples[i + size] + samples[i + size + 1]) / 4;
    }),
  );
}
