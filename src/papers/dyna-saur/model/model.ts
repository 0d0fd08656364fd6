// The learned dynamics model. Bayesian linear regression on random features stands in for the
// paper's ensemble: it too knows where it has seen little, and it fits in a millisecond.
import {
  filled,
  multiply,
  multiplyTransposed,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { stream } from '../../../math/random';
import { advance, SIGMA, type Dynamics, type State } from './cartpole';
import { normals, toWaves } from './portable';

export interface Design {
  /** A multiple of four. */
  count: number;
  amplitude: number;
  /** For position, speed, lean, swing and push. Infinity hides an input from the model. */
  lengthScales: Vector;
}

/** The array is reused by the next call. */
export type Features = (state: State, push: number) => Float64Array;

export function randomFeatures({ count, amplitude, lengthScales }: Design, seed: number): Features {
  const [normal, { uniform }] = [normals(seed, 'frequencies'), stream(seed, 'phases')];
  const rows = filled(count, () => [
    ...lengthScales.map((l) => normal() / l),
    uniform(0, 2 * Math.PI),
  ]);
  const W = Float64Array.from(rows.flat());
  const phi = new Float64Array(count);
  const height = amplitude * Math.sqrt(2 / count);
  return ({ x, speed, theta, omega }, push) => {
    for (let i = 0, k = 0; i < count; i++, k += 6) {
      const pole = W[k + 2] * theta + W[k + 3] * omega;
      phi[i] = W[k] * x + W[k + 1] * speed + pole + W[k + 4] * push + W[k + 5];
    }
    return toWaves(phi, height);
  };
}

/** The weights for the change in the cart's speed, and in the pole's. */
export interface Weights {
  speed: Vector;
  omega: Vector;
}

function forecast(state: State, phi: Float64Array, { speed, omega }: Weights): State {
  let speedChange = 0;
  let omegaChange = 0;
  for (let i = 0; i < phi.length; i++) {
    speedChange += speed[i] * phi[i];
    omegaChange += omega[i] * phi[i];
  }
  return advance(state, speedChange, omegaChange);
}

/** The model's best guess, however unsure it is. */
export const bestGuess =
  (features: Features, weights: Weights): Dynamics =>
  (state, push) =>
    forecast(state, features(state, push), weights);

/** L⁻¹ for Λ = LLᵀ, so that φᵀΛ⁻¹φ is the squared length of L⁻¹φ. */
function whitener(precision: Vector[]): Matrix {
  const L: Vector[] = [];
  const inverse: Vector[] = [];
  precision.forEach((row, i) => {
    L.push([]);
    row.forEach((entry, j) => {
      for (let k = 0; k < j; k++) entry -= L[i][k] * L[j][k];
      L[i].push(j < i ? entry / L[j][j] : Math.sqrt(entry));
    });
    inverse.push(
      row.map((_, j) => {
        let entry = j === i ? 1 : 0;
        for (let k = j; k < i; k++) entry -= L[i][k] * inverse[k][j];
        return entry / L[i][i];
      }),
    );
  });
  return inverse.flatMap((row) => [...row, ...zeros(precision.length - row.length)]);
}

/** Training spends its time here, and four rows at once run about twice as fast as one. */
function squaredLength(whiten: Float64Array, phi: Float64Array): number {
  const n = phi.length;
  let total = 0;
  for (let i = 0; i < n; i += 4) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let j = 0, k = i * n; j < i + 4; j++, k++) {
      const feature = phi[j];
      a += whiten[k] * feature;
      b += whiten[k + n] * feature;
      c += whiten[k + 2 * n] * feature;
      d += whiten[k + 3 * n] * feature;
    }
    total += a * a + b * b + c * c + d * d;
  }
  return total;
}

/** Like `Dynamics`, but with no answer outside the certain set. */
export type Imagined = (state: State, push: number) => State | undefined;

export interface Model {
  weights: Weights;
  /** K: the share of the prediction's variance that more data would remove. */
  doubt: (state: State, push: number) => number;
  imagine: Imagined;
  /** One of the models that fit the data, picked by a standard normal for each feature. */
  member: (draws: Vector) => Dynamics;
}

export interface Experience {
  /** Wraps the real world, so that every step taken in it becomes data. */
  recording: (world: Dynamics) => Dynamics;
  /** The certain set is where K is at most its 99th percentile on the data, plus the margin. */
  fit: (margin: number) => Model;
}

const PERCENTILE_SAMPLE = 1000;

export function experience(design: Design, seed: number): Experience {
  const features = randomFeatures(design, seed);
  const noise = SIGMA * SIGMA;
  const precision = filled(design.count, (i) => zeros(i + 1).with(i, 1));
  const moments: Weights = { speed: zeros(design.count), omega: zeros(design.count) };
  const inputs: [State, number][] = [];

  return {
    recording: (world) => (state, push) => {
      const next = world(state, push);
      const phi = features(state, push);
      for (let i = 0; i < phi.length; i++) {
        const row = precision[i];
        const scaled = phi[i] / noise;
        for (let j = 0; j <= i; j++) row[j] += scaled * phi[j];
        moments.speed[i] += scaled * (next.speed - state.speed);
        moments.omega[i] += scaled * (next.omega - state.omega);
      }
      inputs.push([state, push]);
      return next;
    },
    fit(margin) {
      const root = whitener(precision);
      const solve = (b: Vector): Vector => multiplyTransposed(root, multiply(root, b));
      const whiten = Float64Array.from(root);
      const weights = { speed: solve(moments.speed), omega: solve(moments.omega) };
      const share = (phi: Float64Array): number => {
        const variance = squaredLength(whiten, phi);
        return variance / (variance + noise);
      };
      const doubt: Model['doubt'] = (state, push) => share(features(state, push));
      const member: Model['member'] = (draws) => {
        const shift = multiplyTransposed(root, draws);
        const shifted = (mean: Vector): Vector => mean.map((part, i) => part + shift[i]);
        return bestGuess(features, {
          speed: shifted(weights.speed),
          omega: shifted(weights.omega),
        });
      };
      if (margin === Infinity)
        return { weights, doubt, member, imagine: bestGuess(features, weights) };
      const stride = Math.ceil(inputs.length / PERCENTILE_SAMPLE);
      const seen = inputs.filter((_, i) => i % stride === 0).map((input) => doubt(...input));
      const threshold = seen.sort((a, b) => a - b)[Math.floor(0.99 * seen.length)] + margin;
      const imagine: Imagined = (state, push) => {
        const phi = features(state, push);
        return share(phi) > threshold ? undefined : forecast(state, phi, weights);
      };
      return { weights, doubt, member, imagine };
    },
  };
}
