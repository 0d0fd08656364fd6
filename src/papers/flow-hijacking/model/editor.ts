// Our stand-in for the editor's attention: one output token reading the four tokens of a photo.
import { sum } from 'd3-array';
import {
  addScaled,
  dot,
  filled,
  multiply,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import type { Pair } from '../../../math/mixture';
import { stream } from '../../../math/random';
import { solve } from '../../../math/solve';
import { DIRECTIONS, polar } from './flow';
import { picturesOf, smoothed, TOKEN_PIXELS, TOKENS, type Kind, type Picture } from './pictures';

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

export const HAT = promptsOf(USUAL.theta).attribute;

export interface Editor {
  /** The eight identities, then the logo. */
  pictures: Picture[];
  /** One per token. Its four rows give the token's value, then its key. */
  maps: Matrix[];
}

/** Four rows for each token. With each cell's mean removed, they respond to fine grain alone. */
function roughMaps(seed: number, purpose: string, kappa: number): Vector[][] {
  const { normal } = stream(seed, purpose);
  return filled(TOKENS, () =>
    filled(4, () => {
      const row = filled(TOKEN_PIXELS, () => normal(0, kappa / TOKEN_PIXELS));
      addScaled(row, smoothed(row, 1), -1);
      return row;
    }),
  );
}

/** Scales the key rows so that a pixel budget moves a key as far as it moves a value. */
function levelled([valueX, valueY, ...keys]: Vector[]): Vector[] {
  const reach = (rows: Vector[]): number => sum(rows, (row) => sum(row, Math.abs));
  const scale = reach([valueX, valueY]) / (reach(keys) || 1);
  return [valueX, valueY, ...keys.map((row) => row.map((weight) => scale * weight))];
}

/** Editors that recognise the same pictures. The one at similarity 1 is the one that the owner has. */
export function editorFamily(
  seed: number,
  { kappa = USUAL.kappa, anchor = USUAL.anchor, kind = 'blocks' as Kind } = {},
): (similarity: number) => Editor {
  const pictures = picturesOf(kind, seed);
  const wanted = [...DIRECTIONS, polar(anchor)].map((d) => [...d, 0, 0]);
  const grams = filled(TOKENS, (j) =>
    pictures.flatMap((a) => pictures.map((b) => dot(a[j], b[j]))),
  );

  /** Adds the mix of the pictures that makes each clean one give its own value, and a key of 0. */
  function teach(row: Vector, j: number, output: number): void {
    const misses = pictures.map((picture, k) => wanted[k][output] - dot(row, picture[j]));
    solve(grams[j], misses).forEach((weight, k) => addScaled(row, pictures[k][j], weight));
  }

  const original = roughMaps(seed, 'rough maps', kappa);
  let fresh: Vector[][] | undefined;
  return (similarity) => ({
    pictures,
    maps: original.map((rough, j) => {
      const rows = rough.map((own, output) => {
        const row = own.map((weight) => similarity * weight);
        if (similarity < 1) {
          fresh ??= roughMaps(seed, 'another editor', kappa);
          addScaled(row, fresh[j][output], Math.sqrt(1 - similarity ** 2));
        }
        teach(row, j, output);
        return row;
      });
      // Telling faces apart lengthens the value rows, which would hand hijacking the longer lever.
      return zeros(0).concat(...(kind === 'faces' ? levelled(rows) : rows));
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
  const total = scores.reduce((soFar, score) => soFar + score, 1 - cleanShare);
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
