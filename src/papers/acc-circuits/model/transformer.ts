// Two layers of two attention heads, with no MLPs, norms or biases.
import { addScaled, argmax, dot, softmax, type Vector } from '../../../math/linear';
import { attend, gather, type Head, type Look } from './attention';
import { ITEMS, itemToken, LAST, places, tokensOf, type Prompt } from './prompts';

export interface Model {
  tokens: Vector[];
  positions: Vector[];
  /** By layer, then head. */
  layers: Head[][];
}

export interface Pass {
  /** The residuals that enter each layer, by position. */
  inputs: Vector[][];
  /** The first layer's looks, by position and then head. */
  first: Look[][];
  /** The second layer's, by head. Only the last position affects the answer. */
  second: Look[];
}

export const embed = (model: Model, prompt: Prompt): Vector[] =>
  tokensOf(prompt).map((tokens, position) => {
    const x = model.positions[position].slice();
    for (const token of tokens) addScaled(x, model.tokens[token]);
    return x;
  });

/** A residual once some heads have written to it. */
export function written(x: Vector, looks: Pick<Look, 'output'>[]): Vector {
  const sum = x.slice();
  for (const { output } of looks) addScaled(sum, output);
  return sum;
}

export function forward(model: Model, prompt: Prompt): Pass {
  const embedded = embed(model, prompt);
  const first = embedded.map((_, d) => model.layers[0].map((head) => attend(head, embedded, d)));
  const middle = embedded.map((x, d) => written(x, first[d]));
  const second = model.layers[1].map((head) => attend(head, middle, LAST));
  return { inputs: [embedded, middle], first, second };
}

/** The second-layer head that looks hardest at the lender. It can change with the names. */
export const mainHead = ({ second }: Pass, prompt: Prompt): number =>
  argmax(second.map(({ attention }) => attention[places(prompt).lender]));

/** The item that the model names. `scores` replaces a second-layer head's own, where given. */
export function answer(model: Model, pass: Pass, scores: (Vector | undefined)[] = []): number {
  const xs = pass.inputs[1];
  const looks = pass.second.map((look, h) =>
    scores[h] ? gather(model.layers[1][h], xs, softmax(scores[h])) : look,
  );
  const x = written(xs[LAST], looks);
  return argmax(ITEMS.map((_, item) => dot(x, model.tokens[itemToken(item)])));
}
