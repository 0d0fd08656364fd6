// Block patterns stand in for photos. A picture is four tokens (its quadrants) of sixteen cells,
// and a cell is sixteen pixels in a row of the token's list.
import { filled, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';

export const TOKENS = 4;
const CELLS = 16;
const CELL_PIXELS = 16;
export const TOKEN_PIXELS = CELLS * CELL_PIXELS;
export const CONTRAST = 0.6;
/** The anchor picture. Those before it are the identities. */
export const LOGO = 8;

export type Picture = Vector[];

const parity = (bits: number): number => (bits ? -parity(bits & (bits - 1)) : 1);

/** Each picture's cells, token by token. They are Walsh patterns, so any two are orthogonal. */
export function patternsOf(seed: number): Picture[] {
  const { integer } = stream(seed, 'pictures');
  const signs = filled(TOKENS, () => filled(CELLS, () => 2 * integer(2) - 1));
  return filled(LOGO + 1, (k) =>
    signs.map((token) => token.map((sign, cell) => CONTRAST * sign * parity(k & cell))),
  );
}

export const pixelsOf = (pattern: Picture): Picture =>
  pattern.map((cells) => filled(TOKEN_PIXELS, (i) => cells[Math.floor(i / CELL_PIXELS)]));

/** A pattern as 8 rows of cells, or a picture as 32 rows of pixels. */
export function rowsOf(picture: Picture): number[][] {
  const side = Math.sqrt(picture[0].length / CELLS);
  const at = (x: number, y: number): number => {
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    const cell = (row % 4) * 4 + (column % 4);
    return picture[(row >> 2) * 2 + (column >> 2)][(cell * side + (y % side)) * side + (x % side)];
  };
  return filled(8 * side, (y) => filled(8 * side, (x) => at(x, y)));
}

/** Blends each pixel towards the mean of its cell. */
export function smoothed(token: Vector, amount: number): Vector {
  const means = filled(CELLS, () => 0);
  token.forEach((pixel, i) => (means[Math.floor(i / CELL_PIXELS)] += pixel / CELL_PIXELS));
  return token.map((pixel, i) => pixel + amount * (means[Math.floor(i / CELL_PIXELS)] - pixel));
}

export const added = (picture: Picture, change: Picture, scale = 1): Picture =>
  picture.map((token, j) => token.map((pixel, i) => pixel + scale * change[j][i]));
