import { deviation, mean, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { mixtureOf, nearestCentre, posteriorCentre, startingNoise } from '../../src/math/mixture';
import { stream } from '../../src/math/random';
import { expectClose, SEEDS } from '../helpers';

const PAIR = [
  [-1, 0],
  [1, 0],
];

test('between two equal components the posterior centre is a tanh', () => {
  expectClose(
    posteriorCentre(mixtureOf(PAIR, [1, 1]), [0.3, 5], 0.7, 0.5),
    [Math.tanh((0.7 * 0.3) / 0.5), 0],
    1e-12,
  );
});

test('with no signal it is the prior mean', () => {
  expectClose(posteriorCentre(mixtureOf(PAIR, [1, 3]), [2, -1], 0, 1), [0.5, 0], 1e-12);
});

test.each(SEEDS)('it obeys Tweedie’s formula, a·m = x + V·∇log p (seed %i)', (seed) => {
  const { uniform } = stream(seed, 'test');
  const [x, ...centres] = startingNoise(seed, 6);
  const weights = centres.map(() => uniform());
  const [a, V, h] = [uniform(0.2, 1), uniform(0.2, 1), 1e-5];
  const logDensity = (p, q) =>
    Math.log(
      sum(
        centres,
        ([i, j], c) => weights[c] * Math.exp(-((p - a * i) ** 2 + (q - a * j) ** 2) / (2 * V)),
      ),
    );
  const score = [
    [h, 0],
    [0, h],
  ].map(([p, q]) => (logDensity(x[0] + p, x[1] + q) - logDensity(x[0] - p, x[1] - q)) / (2 * h));
  expectClose(
    posteriorCentre(mixtureOf(centres, weights), x, a, V),
    x.map((part, i) => (part + V * score[i]) / a),
  );
});

test('it survives distant points and zero weights', () => {
  expect(posteriorCentre(mixtureOf(PAIR, [1, 1]), [1000, 0], 1, 1e-4)).toEqual([1, 0]);
  expect(posteriorCentre(mixtureOf(PAIR, [1, 0]), [1000, 0], 1, 1e-4)).toEqual([-1, 0]);
});

test('the nearest centre comes with its distance, and ties go to the first', () => {
  expect(nearestCentre(PAIR, [4, 4])).toEqual({ index: 1, distance: 5 });
  expect(nearestCentre(PAIR, [0, 0])).toEqual({ index: 0, distance: 1 });
});

test('starting noise is standard normal, and follows its seed', () => {
  const noise = startingNoise(1, 4000);
  expectClose(
    [mean(noise.flat()), deviation(noise.flat()), mean(noise, ([x, y]) => x * y)],
    [0, 1, 0],
    0.05,
  );
  expect(startingNoise(1, 5)).toEqual(noise.slice(0, 5));
  expect(startingNoise(2, 5)).not.toEqual(noise.slice(0, 5));
});
