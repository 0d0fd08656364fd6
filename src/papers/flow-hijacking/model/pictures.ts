// Photos are drawn faces, or block patterns. A picture is four tokens (its quadrants) of sixteen
// cells, and a cell is sixteen pixels in a row of the token's list.
import { filled, zeros, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { FACES, STAR } from './faces';
import { rasterised, SIDE } from './ovals';

export const TOKENS = 4;
const CELLS = 16;
const CELL_PIXELS = 16;
export const TOKEN_PIXELS = CELLS * CELL_PIXELS;
const CONTRAST = 0.6;
/** The anchor picture. Those before it are the identities. */
export const LOGO = 8;

export type Picture = Vector[];

const parity = (bits: number): number => (bits ? -parity(bits & (bits - 1)) : 1);

/** Walsh patterns, so any two are orthogonal. */
function blocksOf(seed: number): Picture[] {
  const { integer } = stream(seed, 'pictures');
  const signs = filled(TOKENS, () => filled(CELLS, () => 2 * integer(2) - 1));
  return filled(LOGO + 1, (k) =>
    signs.map((token) =>
      filled(TOKEN_PIXELS, (i) => {
        const cell = Math.floor(i / CELL_PIXELS);
        return CONTRAST * token[cell] * parity(k & cell);
      }),
    ),
  );
}

/** The column and row of a token's pixel. */
const placeOf = (token: number, i: number): [number, number] => [
  16 * (token % 2) + 4 * ((i >> 4) % 4) + (i % 4),
  16 * (token >> 1) + 4 * (i >> 6) + ((i >> 2) % 4),
];

function tokensOf(rows: number[][]): Picture {
  return filled(TOKENS, (j) =>
    filled(TOKEN_PIXELS, (i) => {
      const [x, y] = placeOf(j, i);
      return rows[y][x];
    }),
  );
}

export function rowsOf(picture: Picture): number[][] {
  const rows = filled(SIDE, () => zeros(SIDE));
  picture.forEach((token, j) =>
    token.forEach((pixel, i) => {
      const [x, y] = placeOf(j, i);
      rows[y][x] = pixel;
    }),
  );
  return rows;
}

export type Kind = 'blocks' | 'faces';
let faces: Picture[] | undefined;

/** The eight identities, then the logo. */
export const picturesOf = (kind: Kind, seed: number): Picture[] =>
  kind === 'blocks' ? blocksOf(seed) : (faces ??= [...FACES, STAR].map(rasterised).map(tokensOf));

/** Blends each pixel towards the mean of its cell. */
export function smoothed(token: Vector, amount: number): Vector {
  const means = filled(CELLS, () => 0);
  token.forEach((pixel, i) => (means[Math.floor(i / CELL_PIXELS)] += pixel / CELL_PIXELS));
  return token.map((pixel, i) => pixel + amount * (means[Math.floor(i / CELL_PIXELS)] - pixel));
}

export const added = (picture: Picture, change: Picture): Picture =>
  picture.map((token, j) => token.map((pixel, i) => pixel + change[j][i]));
