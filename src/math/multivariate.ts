// Linear statistics on a list of points, each a vector of the same length.
import { mean, sum } from 'd3-array';
import {
  addOuter,
  addScaled,
  dot,
  filled,
  multiply,
  zeros,
  type Matrix,
  type Vector,
} from './linear';
import { solve } from './solve';

export function centroid(points: Vector[]): Vector {
  const centre = zeros(points[0].length);
  for (const point of points) addScaled(centre, point, 1 / points.length);
  return centre;
}

export function centred(points: Vector[]): Vector[] {
  const centre = centroid(points);
  return points.map((point) => point.map((value, i) => value - centre[i]));
}

/** XᵀX */
function gram(points: Vector[]): Matrix {
  const G = zeros(points[0].length ** 2);
  for (const point of points) addOuter(G, point, point);
  return G;
}

/** Gram–Schmidt. A vector that adds no new direction comes back as zeros. */
export function orthonormal(vectors: Vector[]): Vector[] {
  const basis: Vector[] = [];
  for (const vector of vectors) {
    const rest = vector.slice();
    for (const unit of basis) addScaled(rest, unit, -dot(rest, unit));
    const length = Math.hypot(...rest);
    basis.push(rest.map((value) => (length > 1e-12 * Math.hypot(...vector) ? value / length : 0)));
  }
  return basis;
}

/** The `count` directions of greatest spread, by orthogonal iteration. Their signs are arbitrary. */
export function principalAxes(points: Vector[], count: number): Vector[] {
  const G = gram(centred(points));
  let axes = filled(count, (k) => points[0].map((_, i) => Math.sin((k + 1) * (i + 1))));
  for (let i = 0; i < 60; i++) axes = orthonormal(axes.map((axis) => multiply(G, axis)));
  return axes;
}

/** Ridge regression with a free intercept and a positive penalty. Returns the fitted function. */
export function ridge(points: Vector[], targets: Vector, penalty: number): (x: Vector) => number {
  const X = centred(points);
  const G = gram(X);
  const moments = zeros(X[0].length);
  X.forEach((x, i) => addScaled(moments, x, targets[i]));
  moments.forEach((_, i) => (G[i * moments.length + i] += penalty));
  const weights = solve(G, moments);
  const intercept = mean(targets)! - dot(weights, centroid(points));
  return (x) => intercept + dot(weights, x);
}

/** The share of the targets' variance that the guesses explain. It can fall below zero. */
export function rSquared(guesses: Vector, targets: Vector): number {
  const average = mean(targets)!;
  const missed = sum(targets, (target, i) => (target - guesses[i]) ** 2);
  return 1 - missed / sum(targets, (target) => (target - average) ** 2);
}
