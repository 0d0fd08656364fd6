// The paper names the three losses. These standard forms of them are ours.
import { zerosLike } from '../../../math/adam';
import { addScaled, dot, zeros, type Vector } from '../../../math/linear';
import {
  decode,
  directionsOf,
  encode,
  FEATURES,
  joined,
  lengthOf,
  unit,
  type Autoencoder,
  type Codes,
} from './autoencoder';
import { WIDTH } from './music';

export const TEMPERATURE = 0.3;

/** Indices into a list of codes. */
export interface Contest {
  anchor: number;
  positives: number[];
  negatives: number[];
}

/** The mean of −log(the positives' share of exp(cosine / T)), and its slope along each code. */
export function contrast(
  codes: Vector[],
  contests: Contest[],
  temperature = TEMPERATURE,
): { loss: number; slopes: Vector[] } {
  const units = codes.map(unit);
  const slopes = codes.map((code) => zeros(code.length));
  let loss = 0;
  for (const { anchor, positives, negatives } of contests) {
    const others = positives.concat(negatives);
    const likeness = zeros(others.length);
    let wanted = 0;
    let all = 0;
    for (let k = 0; k < others.length; k++) {
      all += likeness[k] = Math.exp(dot(units[anchor], units[others[k]]) / temperature);
      if (k < positives.length) wanted = all;
    }
    loss += Math.log(all / wanted) / contests.length;
    for (let k = 0; k < others.length; k++) {
      const push = likeness[k] / all - (k < positives.length ? likeness[k] / wanted : 0);
      const scale = push / temperature / contests.length;
      addScaled(slopes[anchor], units[others[k]], scale);
      addScaled(slopes[others[k]], units[anchor], scale);
    }
  }
  return {
    loss,
    // A cosine ignores length, so only the part of the slope across the code counts.
    slopes: slopes.map((slope, i) => {
      const along = dot(slope, units[i]);
      const length = lengthOf(codes[i]);
      for (let f = 0; f < slope.length; f++) slope[f] = (slope[f] - along * units[i][f]) / length;
      return slope;
    }),
  };
}

/** All that training sees of a recording. There is no player here. */
export interface Example {
  tune: number;
  x: Vector;
  /** The same recording, acoustically altered. */
  copy: Vector;
}

export interface Objective {
  /** The weights α of the two contrastive losses. */
  identity: number;
  variation: number;
  /** What the variation branch pushes away. The paper uses pivots. */
  negatives: 'pivots' | 'others';
  /** For a flat dictionary, how many features are active. */
  flat?: number;
}

/** The variation branch's codes are those of the batch, followed by those of its copies. */
export function contestsOf(
  tunes: number[],
  negatives: Objective['negatives'],
): Record<keyof Codes, Contest[]> {
  const everyone = tunes.map((_, i) => i);
  const groups = tunes.map((tune, anchor) => ({
    pivots: everyone.filter((i) => i !== anchor && tunes[i] === tune),
    others: everyone.filter((i) => tunes[i] !== tune),
  }));
  return {
    identity: groups.map(({ pivots, others }, anchor) => ({
      anchor,
      positives: pivots,
      negatives: others,
    })),
    variation: groups.map((group, anchor) => ({
      anchor,
      positives: [tunes.length + anchor],
      negatives: group[negatives],
    })),
  };
}

/** L_rec + α_i L_i + α_j L_j on one batch, and its gradient. */
export function batchLoss(
  model: Autoencoder,
  batch: Example[],
  objective: Objective,
): { loss: number; gradient: Autoencoder } {
  const gradient = zerosLike(model);
  const copies = objective.variation ? batch.map(({ copy }) => copy) : [];
  const inputs = [...batch.map(({ x }) => x), ...copies];
  const codes = inputs.map((x) => encode(model, x, objective.flat));
  const contests = contestsOf(
    batch.map(({ tune }) => tune),
    objective.negatives,
  );
  const [identity, variation] = (['identity', 'variation'] as const).map((branch) =>
    contrast(
      codes.map((code) => code[branch]),
      objective[branch] ? contests[branch] : [],
    ),
  );
  let loss = objective.identity * identity.loss + objective.variation * variation.loss;

  const directions = directionsOf(model);
  inputs.forEach((x, n) => {
    // Only the clean recordings are reconstructed.
    const error = n < batch.length ? decode(model, codes[n]).map((y, i) => y - x[i]) : zeros(WIDTH);
    loss += dot(error, error) / batch.length;
    const outputSlope = error.map((miss) => (2 * miss) / batch.length);
    addScaled(gradient.decoderBias, outputSlope);
    // TopK passes a slope back only through the features that it kept.
    const strengths = joined(codes[n]);
    for (let f = 0; f < strengths.length; f++) {
      const strength = strengths[f];
      if (!strength) continue;
      const slope =
        dot(directions[f], outputSlope) +
        (f < FEATURES
          ? objective.identity * identity.slopes[n][f]
          : objective.variation * variation.slopes[n][f - FEATURES]);
      gradient.encoderBias[f] += slope;
      for (let i = 0; i < x.length; i++) {
        gradient.encoder[f * x.length + i] += slope * x[i];
        gradient.decoder[f * x.length + i] += strength * outputSlope[i];
      }
    }
  });
  return { loss, gradient };
}
