// Decorrelated preference tuning in miniature: the score is cos(W·a, W·x), and only W is trained.
import { mean } from 'd3-array';
import { adam } from '../../../math/adam';
import {
  addOuter,
  dot,
  filled,
  multiply,
  normalised,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { DIMENSIONS, type Triplet } from './population';

export const STEPS = 60;
const BATCH = 16;

export const identity = (): Matrix =>
  filled(DIMENSIONS ** 2, (i) => Number(i % (DIMENSIONS + 1) === 0));

export const retuned = (W: Matrix, embedding: Vector): Vector => normalised(multiply(W, embedding));

/** One minus the cosine, between every two texts. */
export function distancesUnder(W: Matrix, embeddings: Vector[]): number[][] {
  const points = embeddings.map((embedding) => retuned(W, embedding));
  return points.map((a) => points.map((b) => 1 - dot(a, b)));
}

export function margin(W: Matrix, triplet: Triplet): number {
  const [anchor, preferred, other] = triplet.map((text) => retuned(W, text));
  return dot(anchor, preferred) - dot(anchor, other);
}

export const testAccuracy = (W: Matrix, triplets: Triplet[]): number =>
  mean(triplets, (triplet) => Number(margin(W, triplet) > 0))!;

/** Adds the gradient of log(1 + exp(−margin)). */
export function addGradient(W: Matrix, triplet: Triplet, gradient: Matrix): void {
  const images = triplet.map((text) => multiply(W, text));
  const units = images.map(normalised);
  const [a, p, n] = units;
  const dMargin = -sigmoid(dot(a, n) - dot(a, p));
  const dUnits = [p.map((value, i) => value - n[i]), a, a.map((value) => -value)];
  dUnits.forEach((dUnit, k) => {
    // Normalising ignores any push along the vector itself.
    const [along, length] = [dot(dUnit, units[k]), Math.hypot(...images[k])];
    addOuter(
      gradient,
      dUnit.map((value, i) => (dMargin * (value - along * units[k][i])) / length),
      triplet[k],
    );
  });
}

/** W before training and after each step. */
export function train(seed: number, triplets: Triplet[], steps = STEPS, rate = 0.02): Matrix[] {
  const weights = { W: identity() };
  const [descend, batches] = [adam(weights, rate), stream(seed, 'batches')];
  const history = [identity()];
  for (let step = 0; step < steps; step++) {
    const gradient = zeros(DIMENSIONS ** 2);
    for (let i = 0; i < BATCH; i++)
      addGradient(weights.W, triplets[batches.integer(triplets.length)], gradient);
    descend({ W: gradient });
    history.push([...weights.W]);
  }
  return history;
}
