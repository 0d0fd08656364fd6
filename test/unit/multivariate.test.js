import { expect, test } from 'vitest';
import { bisect } from '../../src/math/bisect';
import { dot, filled } from '../../src/math/linear';
import { orthonormal, principalAxes, ridge, rSquared } from '../../src/math/multivariate';
import { stream } from '../../src/math/random';
import { expectClose } from '../helpers';

const random = stream(1, 'test');
const normals = (length) => filled(length, () => random.normal());

test('bisection finds a root, or the nearer end', () => {
  expect(bisect((x) => x * x - 2, 0, 2)).toBeCloseTo(Math.SQRT2, 12);
  expect(bisect((x) => x - 5, 0, 2)).toBeCloseTo(2, 12);
});

test('ridge recovers a plane, and shrinks a slope by the closed form', () => {
  const points = filled(30, () => normals(4));
  const plane = (x) => 7 + dot([1, -2, 0, 3], x);
  expect(ridge(points, points.map(plane), 1e-9)([5, 6, 7, 8])).toBeCloseTo(24, 6);
  expect(ridge([[1], [3]], [10, 14], 2)([3])).toBeCloseTo(13, 12);
});

test('R² is 1 for the truth and 0 for the mean', () => {
  expect([rSquared([1, 2, 6], [1, 2, 6]), rSquared([3, 3, 3], [1, 2, 6])]).toEqual([1, 0]);
});

test('principal axes are the longest axes of an off-centre cross', () => {
  const basis = orthonormal(filled(3, () => normals(5)));
  const points = basis.flatMap((axis, k) =>
    [-1, 1].map((sign) => axis.map((value) => 9 + sign * (3 - k) * value)),
  );
  const overlaps = principalAxes(points, 2).map((axis, k) => Math.abs(dot(axis, basis[k])));
  expectClose(overlaps, [1, 1]);
});
