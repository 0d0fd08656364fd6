// A residual as a sum of what each part of the model wrote to it.
import { filled, multiply, multiplyTransposed, zeros, type Vector } from '../../../math/linear';
import { WIDTH } from './attention';
import { LENGTH } from './prompts';
import type { Model, Pass } from './transformer';

/** Component 0 is a word's own embedding. The rest are first-layer heads, split by token read. */
export const COMPONENTS = 1 + 2 * LENGTH;

/** 0 for the embedding, then 1 and 2 for the first layer's heads. */
export const partOf = (component: number): number => Math.ceil(component / LENGTH);
export const tokenRead = (component: number): number => (component - 1) % LENGTH;

/** o_c(j), by component and then position, for the residuals that enter the second layer. */
export function componentOutputs(model: Model, { inputs, first }: Pass): Vector[][] {
  const heads = model.layers[0].flatMap((head, h) =>
    inputs[0].map((x, token) => {
      const message = multiplyTransposed(head.O, multiply(head.V, x));
      return filled(LENGTH, (j) =>
        j < token ? zeros(WIDTH) : message.map((value) => value * first[j][h].attention[token]),
      );
    }),
  );
  return [inputs[0], ...heads];
}
