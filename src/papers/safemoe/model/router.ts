// Stage two: h = W·x + Σ w_i·B_i·A_i·x over the two experts with the highest router scores V·x.
import { adam, zerosLike, type Weights } from '../../../math/adam';
import {
  addOuter,
  addScaled,
  dot,
  filled,
  multiply,
  softmax,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { stream } from '../../../math/random';
import { errorOf } from './experts';
import { FEATURES, GENRES, goodWord, type Question } from './library';

/** A question with every expert's B·A·x, which never changes in this stage. */
export interface Consulted extends Question {
  opinions: Vector[];
  /** What the router reads. */
  cue: Vector;
}

export type Routed = Weights<'V' | 'W'>;

/** A weight for every expert: the softmax of the `top` best scores, and zero for the rest. */
export function route(scores: Vector, top = 2): Vector {
  const chosen = scores
    .map((_, i) => i)
    .sort((a, b) => scores[b] - scores[a] || a - b)
    .slice(0, top);
  const weights = zeros(scores.length);
  softmax(chosen.map((i) => scores[i])).forEach((weight, k) => (weights[chosen[k]] = weight));
  return weights;
}

export function blend(W: Matrix, { x, opinions }: Consulted, weights: Vector): Vector {
  const logits = multiply(W, x);
  weights.forEach((weight, i) => weight && addScaled(logits, opinions[i], weight));
  return logits;
}

export const routesOf = ({ V }: Routed, { cue }: Consulted, top = 2): Vector =>
  route(multiply(V, cue), top);

/** Adds the gradient for V, and for W if `gradient` has one. */
export function addRouterGradient(
  model: Routed,
  question: Consulted,
  gradient: Partial<Routed> & Pick<Routed, 'V'>,
  top = 2,
): void {
  const weights = routesOf(model, question, top);
  const error = errorOf(blend(model.W, question, weights), goodWord(question));
  const dWeights = question.opinions.map((opinion, i) => weights[i] && dot(error, opinion));
  const average = dot(weights, dWeights);
  addOuter(
    gradient.V,
    weights.map((weight, i) => weight * (dWeights[i] - average)),
    question.cue,
  );
  if (gradient.W) addOuter(gradient.W, error, question.x);
}

/** Learns from good replies alone. Nobody tells it which expert to use. */
export function trainRouter(
  seed: number,
  W: Matrix,
  replies: Consulted[][],
  unfreeze = false,
  rate = 0.05,
): Routed {
  const [start, batches] = [stream(seed, 'router weights'), stream(seed, 'router batches')];
  const model = { V: filled(GENRES.length * FEATURES, () => start.normal(0, 0.02)), W: [...W] };
  const trained = unfreeze ? model : { V: model.V };
  const descend = adam(trained, rate);
  for (let step = 0; step < 300 && replies.length; step++) {
    const gradient = zerosLike(trained);
    for (let i = 0; i < 4; i++) {
      for (const question of replies[batches.integer(replies.length)])
        addRouterGradient(model, question, gradient);
    }
    descend(gradient);
  }
  return model;
}
