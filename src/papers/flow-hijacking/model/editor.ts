// Our stand-in for the editor's attention: one output token reading the four tokens of a photo.
import { addScaled, filled, multiply, zeros, type Matrix } from '../../../math/linear';
import type { Pair } from '../../../math/mixture';
import { stream } from '../../../math/random';
import { DIRECTIONS, polar } from './flow';
import {
  CONTRAST,
  patternsOf,
  pixelsOf,
  smoothed,
  TOKEN_PIXELS,
  TOKENS,
  type Picture,
} from './pictures';

/** The rough maps' sensitivity, the anchor's angle, and the angle between the two prompts' queries. */
export const USUAL = { kappa: 20, anchor: 135, theta: 60 };

export interface Prompt {
  /** ρ₀, the share of attention that a clean photo gets. */
  cleanShare: number;
  query: Pair;
}

export const promptsOf = (theta: number): Record<'attribute' | 'scene', Prompt> => ({
  attribute: { cleanShare: 0.4, query: polar(0) },
  scene: { cleanShare: 0.1, query: polar(theta) },
});

export interface Editor {
  /** The eight identities, then the logo. */
  pictures: Picture[];
  /** One per token. Its four rows give the token's value, then its key. */
  maps: Matrix[];
}

/** Rough maps respond to fine grain alone. With each cell's mean removed, they miss every clean picture. */
function roughMaps(seed: number, purpose: string, kappa: number): Matrix[] {
  const { normal } = stream(seed, purpose);
  return filled(TOKENS, () => {
    const rows = filled(4, () => {
      const row = filled(TOKEN_PIXELS, () => normal(0, kappa / TOKEN_PIXELS));
      addScaled(row, smoothed(row, 1), -1);
      return row;
    });
    return zeros(0).concat(...rows);
  });
}

/** Editors that recognise the same pictures. The one at similarity 1 is the one that the owner has. */
export function editorFamily(
  seed: number,
  { kappa = USUAL.kappa, anchor = USUAL.anchor } = {},
): (similarity: number) => Editor {
  const pictures = patternsOf(seed).map(pixelsOf);
  const directions = [...DIRECTIONS, polar(anchor)];
  const recognisers = filled(TOKENS, (j) => {
    const [x, y] = [0, 1].map((axis) => {
      const row = zeros(TOKEN_PIXELS);
      directions.forEach((d, k) =>
        addScaled(row, pictures[k][j], d[axis] / (CONTRAST ** 2 * TOKEN_PIXELS)),
      );
      return row;
    });
    return x.concat(y, zeros(2 * TOKEN_PIXELS));
  });
  const original = roughMaps(seed, 'rough maps', kappa);
  let fresh: Matrix[] | undefined;
  return (similarity) => ({
    pictures,
    maps: recognisers.map((recogniser, j) => {
      const map = recogniser.slice();
      addScaled(map, original[j], similarity);
      if (similarity < 1) {
        fresh ??= roughMaps(seed, 'another editor', kappa);
        addScaled(map, fresh[j], Math.sqrt(1 - similarity ** 2));
      }
      return map;
    }),
  });
}

/** Each token's value and key, as four numbers. They do not depend on the prompt. */
export const project = ({ maps }: Editor, picture: Picture): number[][] =>
  maps.map((map, j) => multiply(map, picture[j]));

export interface Reading {
  /** a_j */
  attention: number[];
  /** ρ = Σ a_j */
  share: number;
  /** The steering signal, Σ a_j V_j. */
  v: Pair;
  /** The arrow: v, scaled so that a clean photo gives length 1. */
  u: Pair;
}

export function attend(tokens: number[][], { cleanShare, query }: Prompt): Reading {
  const scores = tokens.map(
    (token) => (cleanShare / TOKENS) * Math.exp(query[0] * token[2] + query[1] * token[3]),
  );
  const total = scores.reduce((sum, score) => sum + score, 1 - cleanShare);
  const attention = scores.map((score) => score / total);
  let share = 0;
  const v: Pair = [0, 0];
  attention.forEach((a, j) => {
    share += a;
    v[0] += a * tokens[j][0];
    v[1] += a * tokens[j][1];
  });
  return { attention, share, v, u: [v[0] / cleanShare, v[1] / cleanShare] };
}

export const read = (editor: Editor, picture: Picture, prompt: Prompt): Reading =>
  attend(project(editor, picture), prompt);
