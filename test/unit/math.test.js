import { deviation, mean } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amount, plain, scientific } from '../../src/charts/format';
import { fromUnit, nudge, scaleOf, snap, toUnit } from '../../src/charts/range';
import { adam } from '../../src/math/adam';
import { dot, filled, multiply, multiplyTransposed, softmax } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { expectClose } from '../helpers';

test('a stream replays, and neighbouring seeds and purposes are unrelated', () => {
  expect(stream(1, 'a').uniform()).toBe(stream(1, 'a').uniform());
  const first = (purpose, shift) =>
    filled(2000, (seed) => stream(seed + shift, purpose).uniform(-1, 1));
  for (const other of [first('a', 1), first('b', 0)])
    expect(Math.abs(dot(first('a', 0), other)) / (2000 / 3)).toBeLessThan(0.07);
});

test('draws have the moments that they should', () => {
  const random = stream(1, 'moments');
  const normals = filled(20_000, () => random.normal(2, 3));
  expectClose([mean(normals), deviation(normals)], [2, 3], 0.07);
  const picks = filled(20_000, () => random.weighted([1, 0, 3]));
  expect(picks).not.toContain(1);
  expect(mean(picks)).toBeCloseTo(1.5, 1);
});

test('matrix products agree with each other and with a worked case', () => {
  expect(multiply([1, 2, 3, 4, 5, 6], [1, 0, -1], [10, 20])).toEqual([8, 18]);
  const whole = (length) =>
    fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(
      whole(6),
      whole(3),
      whole(2),
      (W, x, y) => dot(multiply(W, x), y) === dot(x, multiplyTransposed(W, y)),
    ),
  );
  expectClose(softmax([1000, 1000 + Math.log(3)]), [0.25, 0.75]);
});

test('Adam’s first step is the rate, and it finds the bottom of a bowl', () => {
  const weights = { w: [5, -5] };
  const descend = adam(weights, 0.1);
  const step = () => descend({ w: [weights.w[0] - 1, 100 * (weights.w[1] + 2)] });
  step();
  expectClose(weights.w, [4.9, -4.9]);
  filled(500, step);
  expectClose(weights.w, [1, -2], 1e-4);
});

const RANGES = [
  { min: 0.3, max: 0.9, step: 0.05 },
  { min: 1, max: 1000, scale: 'log', integer: true },
  { min: 0.01, max: 10, scale: 'log' },
  { min: -1e4, max: 1e4, scale: 'symlog' },
];

test.each(RANGES)('arrow keys cross %j in a sensible number of presses', (range) => {
  let [value, presses] = [range.min, 0];
  for (; value < range.max && presses < 100; presses++) value = nudge(range, value, 1);
  expect([value, nudge(range, value, 1)]).toEqual([range.max, range.max]);
  expect(presses).toBeLessThan(60);
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (unit) => {
      expect(toUnit(range, fromUnit(range, unit))).toBeCloseTo(unit, 9);
      expect(String(snap(range, fromUnit(range, unit))).length).toBeLessThan(9);
    }),
  );
});

test('a range is laid out as its kind says, and a unit past its ends stays inside', () => {
  const log = { min: 1, max: 100, scale: 'log' };
  const y = scaleOf(log, [200, 0]);
  expectClose([y(10), y.invert(50), fromUnit(log, -1), fromUnit(log, 2)], [100, 10 ** 1.5, 1, 100]);
  // With the knee at 0.25, these are log 2 and log 4 from the middle.
  expectClose([toUnit({ min: -0.75, max: 0.75, scale: 'symlog' }, 0.25)], [0.75]);
});

test('numbers print as people write them', () => {
  expect([0, 0.554, 18.24, 27_134, 0.0012].map(amount)).toEqual([
    '0.00',
    '0.55',
    '18.2',
    '27,100',
    '1.2×10⁻³',
  ]);
  expect([plain(-1e4), scientific(-7.06e-6)]).toEqual(['−10,000', '−7.1×10⁻⁶']);
});

test('decay shrinks a weight that has no gradient, at the pace given', () => {
  const weights = { w: [2] };
  adam(weights, 0.1, 0.5)({ w: [0] }, 0.4);
  expectClose(weights.w, [2 * (1 - 0.1 * 0.4 * 0.5)], 1e-12);
});
