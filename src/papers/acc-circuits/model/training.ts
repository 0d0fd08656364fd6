import { range } from 'd3-array';
import { adam, type Weights } from '../../../math/adam';
import { shared } from '../../../math/cache';
import { addScaled, dot, filled, softmax, zeros, type Vector } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { stream, type Random } from '../../../math/random';
import { attend, attendBackwards, HEAD_SIZE, WIDTH, type Head } from './attention';
import {
  ITEMS,
  itemToken,
  LAST,
  LENGTH,
  NAMES,
  randomPrompt,
  repeatToken,
  tokensOf,
  VOCABULARY,
  type Prompt,
} from './prompts';
import { embed, forward, written, type Model } from './transformer';

const [STEPS, WARM_UP, BATCH, RATE, DECAY] = [600, 100, 12, 0.008, 0.1];

/** A model whose every weight is drawn from `value`, given the usual spread for its kind. */
export function buildModel(value: (spread: number) => number, tokens = VOCABULARY.length): Model {
  const embedding = (): Vector => filled(WIDTH, () => value(0.5));
  const matrix = (): Vector => filled(HEAD_SIZE * WIDTH, () => value(0.15));
  const head = (): Head => ({ Q: matrix(), K: matrix(), V: matrix(), O: matrix() });
  return {
    tokens: filled(tokens, embedding),
    positions: filled(LENGTH, embedding),
    layers: filled(2, () => filled(2, head)),
  };
}

/** The model's own arrays, in the flat form that the optimiser takes. */
export function weightsOf({ tokens, positions, layers }: Model): Weights {
  const arrays = [...tokens, ...positions, ...layers.flat().flatMap((head) => Object.values(head))];
  return Object.fromEntries(arrays.entries());
}

/** Cross-entropy of choosing among some tokens by their dot products with x, and its slope in x. */
function choose(
  model: Model,
  x: Vector,
  options: number[],
  right: number,
  gradient: Model,
): { loss: number; dX: Vector } {
  const chances = softmax(options.map((token) => dot(x, model.tokens[token])));
  const dX = zeros(WIDTH);
  options.forEach((token, i) => {
    const error = chances[i] - Number(i === right);
    addScaled(dX, model.tokens[token], error);
    addScaled(gradient.tokens[token], x, error);
  });
  return { loss: -Math.log(chances[right]), dX };
}

function embedBackwards(prompt: Prompt, dXs: Vector[], gradient: Model): void {
  tokensOf(prompt).forEach((tokens, position) => {
    addScaled(gradient.positions[position], dXs[position]);
    for (const token of tokens) addScaled(gradient.tokens[token], dXs[position]);
  });
}

const onlyLast = (dX: Vector): Vector[] => [...filled(LAST, () => zeros(WIDTH)), dX.slice()];
const NAME_TOKENS = NAMES.map((_, name) => name);
const ITEM_TOKENS = ITEMS.map((_, item) => itemToken(item));

/** After the first layer, the last position must give the borrower's second mention. Adds to `gradient`. */
export function warmUpLoss(model: Model, prompt: Prompt, gradient: Model): number {
  const xs = embed(model, prompt);
  const looks = model.layers[0].map((head) => attend(head, xs, LAST));
  // Any tokens past the usual vocabulary are the place words.
  const options = [...NAME_TOKENS, ...range(VOCABULARY.length, model.tokens.length)];
  const right = options.indexOf(repeatToken(prompt));
  const { loss, dX } = choose(model, written(xs[LAST], looks), options, right, gradient);
  const dXs = onlyLast(dX);
  model.layers[0].forEach((head, h) =>
    attendBackwards(head, xs, looks[h], dX, gradient.layers[0][h], dXs),
  );
  embedBackwards(prompt, dXs, gradient);
  return loss;
}

/** After both layers, it must name the lender's item. Adds to `gradient`. */
export function taskLoss(model: Model, prompt: Prompt, gradient: Model): number {
  const { inputs, first, second } = forward(model, prompt);
  const x = written(inputs[1][LAST], second);
  const { loss, dX } = choose(model, x, ITEM_TOKENS, prompt.items[0], gradient);
  const dMiddle = onlyLast(dX);
  model.layers[1].forEach((head, h) =>
    attendBackwards(head, inputs[1], second[h], dX, gradient.layers[1][h], dMiddle),
  );
  const dXs = dMiddle.map((dOutput) => dOutput.slice());
  dMiddle.forEach((dOutput, d) =>
    model.layers[0].forEach((head, h) =>
      attendBackwards(head, inputs[0], first[d][h], dOutput, gradient.layers[0][h], dXs),
    ),
  );
  embedBackwards(prompt, dXs, gradient);
  return loss;
}

/** What a model is trained on. */
export interface Task {
  tokens: number;
  draw(random: Random): Prompt;
}

export function train({ tokens, draw }: Task, seed: number, progress: Progress): Model {
  const [start, data] = [stream(seed, 'weights'), stream(seed, 'prompts')];
  const model = buildModel((spread) => start.normal(0, spread), tokens);
  const gradient = buildModel(() => 0, tokens);
  const [weights, slopes] = [weightsOf(model), weightsOf(gradient)];
  const step = adam(weights, RATE, DECAY);
  for (let t = 0; t < STEPS; t++) {
    const loss = t < WARM_UP ? warmUpLoss : taskLoss;
    for (const values of Object.values(slopes)) values.fill(0);
    // Adam ignores the gradient's scale, so the batch's sum serves as its mean.
    for (let i = 0; i < BATCH; i++) loss(model, draw(data), gradient);
    step(slopes, Math.min(1, 2 * (1 - t / STEPS) + 0.05));
    progress(t / STEPS);
  }
  // Three decimals are enough, and keep the weights small in the page. Adding 0 clears a −0.
  for (const values of Object.values(weights))
    values.forEach((value, i) => (values[i] = Math.round(value * 1000) / 1000 + 0));
  return model;
}

export const trained = shared('acc-circuits/transformer', (seed: number, progress) =>
  train({ tokens: VOCABULARY.length, draw: randomPrompt }, seed, progress),
);
