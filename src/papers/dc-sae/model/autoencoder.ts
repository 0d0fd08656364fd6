import {
  dot,
  filled,
  multiply,
  normalised,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import type { Random } from '../../../math/random';
import { WIDTH } from './music';

/** Features in each branch, and how many of them may be active. */
export const [FEATURES, K] = [16, 3];

export const BRANCHES = ['identity', 'variation'] as const;
export type Branch = (typeof BRANCHES)[number];
export type Codes = Record<Branch, Vector>;

/** The matrices have a row per feature: the identity branch's, then the variation branch's. */
export type Decoder = { decoder: Matrix; decoderBias: Vector };
export type Autoencoder = Decoder & { encoder: Matrix; encoderBias: Vector };

export const directionsOf = ({ decoder }: Decoder): Vector[] =>
  filled(2 * FEATURES, (f) => decoder.slice(f * WIDTH, (f + 1) * WIDTH));

/** Keeps each feature's direction at length 1, so that only the code says how strong it is. */
export function renormalise(model: Decoder): void {
  directionsOf(model).forEach((direction, f) =>
    normalised(direction).forEach((value, i) => (model.decoder[f * direction.length + i] = value)),
  );
}

export function untrained(random: Random): Autoencoder {
  const encoder = filled(2 * FEATURES * WIDTH, () => random.normal(0, 0.18));
  const model = {
    encoder,
    encoderBias: zeros(2 * FEATURES),
    decoder: encoder.slice(),
    decoderBias: zeros(WIDTH),
  };
  renormalise(model);
  return model;
}

/** Keeps the k largest positive scores. */
export function topK(scores: Vector, k = K): Vector {
  const code = zeros(scores.length);
  for (let kept = 0; kept < k; kept++) {
    let best = -1;
    for (let f = 0; f < scores.length; f++) {
      if (!code[f] && scores[f] > (best < 0 ? 0 : scores[best])) best = f;
    }
    if (best >= 0) code[best] = scores[best];
  }
  return code;
}

export const joined = ({ identity, variation }: Codes): Vector => identity.concat(variation);

export const halves = (code: Vector): Codes => ({
  identity: code.slice(0, FEATURES),
  variation: code.slice(FEATURES),
});

/** A flat dictionary has no branches: all its features compete for `flat` places. */
export function encode({ encoder, encoderBias }: Autoencoder, x: Vector, flat?: number): Codes {
  const scores = multiply(encoder, x, encoderBias);
  if (flat) return halves(topK(scores, flat));
  return { identity: topK(scores.slice(0, FEATURES)), variation: topK(scores.slice(FEATURES)) };
}

export function decode({ decoder, decoderBias }: Decoder, codes: Codes): Vector {
  const x = decoderBias.slice();
  const strengths = joined(codes);
  for (let f = 0; f < strengths.length; f++) {
    const strength = strengths[f];
    if (strength) for (let i = 0; i < x.length; i++) x[i] += strength * decoder[f * x.length + i];
  }
  return x;
}

/** The identity code of one recording with the variation code of another. */
export const swap = (tune: Codes, manner: Codes): Codes => ({
  identity: tune.identity,
  variation: manner.variation,
});

/** A code's length, kept above zero so that an empty code has a cosine of 0 with any other. */
export const lengthOf = (code: Vector): number => Math.sqrt(dot(code, code) + 1e-12);

export function unit(code: Vector): Vector {
  const length = lengthOf(code);
  return code.map((value) => value / length);
}
