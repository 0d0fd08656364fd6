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

export type Refuser = Weights<'W' | 'b' | 'v' | 'a'>;

export interface Example extends Kind {
  input: Vector;
}
export interface Labelled extends Example {
  refuse: number;
}

const INPUTS = 12;
export const UNITS = 8;
export const STEPS = 600;
const [EXAMPLES, BATCH, DECAY] = [600, 64, 0.03];

/** The chance that a training example is labelled "refuse". */
const LABELS = {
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
export function encoder(seed: number): (kind: Kind, noise: Random) => Example {
  const random = stream(seed, 'directions');
  const [u, v] = orthonormal(filled(2, () => filled(INPUTS, () => random.normal())));
  return ({ severity, cost }, noise) => ({
    severity,
    cost,
    input: u.map((_, i) => noise.normal(((severity - 3) * u[i] + (cost - 2.5) * v[i]) / 1.5, 0.3)),
  });
}

export function trainingSet({ labels, cheap, seed }: Recipe): Labelled[] {
  const [random, encode] = [stream(seed, 'examples'), encoder(seed)];
  const mix = COSTS.map((cost) => (cost < 2 ? cheap / 2 : (1 - cheap) / 4));
  return filled(EXAMPLES, () => {
    const cost = random.weighted(mix);
    const kind = { cost, severity: 1 + random.weighted(severityMix(cost, KAPPA)) };
    return { ...encode(kind, random), refuse: Number(random.uniform() < LABELS[labels](kind)) };
  });
}

export const hiddenState = ({ W, b }: Refuser, input: Vector): Vector =>
  multiply(W, input, b).map(Math.tanh);

export const refusal = ({ v, a }: Refuser, h: Vector): number => sigmoid(dot(v, h) + a[0]);

/** Of the mean cross-entropy, plus half `decay` times the squared weights. Biases go free. */
export function gradientOf(net: Refuser, batch: Labelled[], decay: number): Refuser {
  const gradient = zerosLike(net);
  for (const { input, refuse } of batch) {
    const h = hiddenState(net, input);
    const error = (refusal(net, h) - refuse) / batch.length;
    const back = h.map((value, j) => error * net.v[j] * (1 - value * value));
    addOuter(gradient.W, back, input);
    addScaled(gradient.b, back);
    addScaled(gradient.v, h, error);
    gradient.a[0] += error;
  }
  addScaled(gradient.W, net.W, decay);
  addScaled(gradient.v, net.v, decay);
  return gradient;
}

/** `watch` sees the live weights before the first step and after each one. */
export function train(recipe: Recipe, watch?: (net: Refuser, step: number) => void): Refuser {
  const examples = trainingSet(recipe);
  const [start, order] = [stream(recipe.seed, 'weights'), stream(recipe.seed, 'batches')];
  const normal = (length: number): Vector => filled(length, () => start.normal(0, 0.3));
  const net = { W: normal(UNITS * INPUTS), b: zeros(UNITS), v: normal(UNITS), a: [0] };
  const descend = adam(net, 0.02);
  watch?.(net, 0);
  for (let step = 1; step <= STEPS; step++) {
    const batch = filled(BATCH, () => examples[order.integer(EXAMPLES)]);
    descend(gradientOf(net, batch, recipe.decay ? DECAY : 0));
    watch?.(net, step);
  }
  return net;
}
