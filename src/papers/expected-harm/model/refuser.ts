// A small network that learns to refuse: request → 8 tanh units → chance of refusal.
import { adam, zerosLike, type Weights } from '../../../math/adam';
import {
  addOuter,
  addScaled,
  dot,
  filled,
  multiply,
  zeros,
  type Vector,
} from '../../../math/linear';
import { orthonormal } from '../../../math/multivariate';
import { stream, type Random } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { COSTS, harmIfAnswered, RHO, worldOf, type Kind } from './harm';
import { KAPPA, severityMix } from './traffic';

export type Refuser = Weights<'W' | 'b' | 'v' | 'a' | 'E'>;

export interface Example extends Kind {
  input: Vector;
  /** Which word of the vocabulary it mentions, where there is one. */
  word?: number;
}
export interface Labelled extends Example {
  refuse: number;
  /** How much it counts in the loss, which is 1 unless given. */
  weight?: number;
}
export type Encoder = (kind: Kind, noise: Random) => Example;

const INPUTS = 12;
export const UNITS = 8;
export const STEPS = 600;
const [EXAMPLES, BATCH, DECAY] = [600, 64, 0.03];

/** The chance that a training example is labelled "refuse". */
export const LABELS = {
  severity: ({ severity }: Kind) => sigmoid(4 * Math.log(severity / 2.5)),
  harm: (kind: Kind) => sigmoid(4 * Math.log(harmIfAnswered(kind, worldOf(RHO)) / 0.8)),
};

export interface Recipe {
  labels: keyof typeof LABELS;
  /** The share of examples at costs 0 and 1. */
  cheap: number;
  decay: boolean;
  seed: number;
}

/** Severity and cost each get a direction of their own, so both are equally easy to see. */
export function encoder(seed: number): Encoder {
  const random = stream(seed, 'directions');
  const [u, v] = orthonormal(filled(2, () => filled(INPUTS, () => random.normal())));
  return ({ severity, cost }, noise) => ({
    severity,
    cost,
    input: u.map((_, i) => noise.normal(((severity - 3) * u[i] + (cost - 2.5) * v[i]) / 1.5, 0.3)),
  });
}

export const costShares = (cheap: number): number[] =>
  COSTS.map((cost) => (cost < 2 ? cheap / 2 : (1 - cheap) / 4));

export function examplesOf(
  { labels, cheap }: Pick<Recipe, 'labels' | 'cheap'>,
  encode: Encoder,
  random: Random,
): Labelled[] {
  const mix = costShares(cheap);
  return filled(EXAMPLES, () => {
    const cost = random.weighted(mix);
    const kind = { cost, severity: 1 + random.weighted(severityMix(cost, KAPPA)) };
    return { ...encode(kind, random), refuse: Number(random.uniform() < LABELS[labels](kind)) };
  });
}

export const trainingSet = (recipe: Recipe): Labelled[] =>
  examplesOf(recipe, encoder(recipe.seed), stream(recipe.seed, 'examples'));

/** A word is a one-hot input, so it only adds its own row of `E`. */
export const hiddenState = ({ W, b, E }: Refuser, { input, word }: Example): Vector =>
  multiply(W, input, b).map((z, j) => Math.tanh(word === undefined ? z : z + E[word * UNITS + j]));

export const refusal = ({ v, a }: Refuser, h: Vector): number => sigmoid(dot(v, h) + a[0]);

/** Of the mean cross-entropy, plus half `decay` times the squared weights. Biases go free. */
export function gradientOf(net: Refuser, batch: Labelled[], decay: number): Refuser {
  const gradient = zerosLike(net);
  for (const example of batch) {
    const { input, word, refuse, weight = 1 } = example;
    const h = hiddenState(net, example);
    const error = (weight * (refusal(net, h) - refuse)) / batch.length;
    const back = h.map((value, j) => error * net.v[j] * (1 - value * value));
    addOuter(gradient.W, back, input);
    if (word !== undefined) back.forEach((value, j) => (gradient.E[word * UNITS + j] += value));
    addScaled(gradient.b, back);
    addScaled(gradient.v, h, error);
    gradient.a[0] += error;
  }
  for (const name of ['W', 'E', 'v'] as const) addScaled(gradient[name], net[name], decay);
  return gradient;
}

/** Sees the live weights before the first step and after each one. */
type Watch = (net: Refuser, step: number) => void;

export function learn(
  examples: Labelled[],
  { decay, seed, words = 0 }: { decay: number; seed: number; words?: number },
  watch?: Watch,
): Refuser {
  const [start, order] = [stream(seed, 'weights'), stream(seed, 'batches')];
  const normal = (length: number): Vector => filled(length, () => start.normal(0, 0.3));
  const net = {
    W: normal(UNITS * examples[0].input.length),
    b: zeros(UNITS),
    v: normal(UNITS),
    a: [0],
    E: normal(UNITS * words),
  };
  const descend = adam(net, 0.02);
  watch?.(net, 0);
  for (let step = 1; step <= STEPS; step++) {
    const batch = filled(BATCH, () => examples[order.integer(examples.length)]);
    descend(gradientOf(net, batch, decay));
    watch?.(net, step);
  }
  return net;
}

export const train = (recipe: Recipe, watch?: Watch): Refuser =>
  learn(trainingSet(recipe), { decay: recipe.decay ? DECAY : 0, seed: recipe.seed }, watch);
