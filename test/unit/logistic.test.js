import { describe, expect, test } from 'vitest';
import { addScaled, dot, filled, zeros } from '../../src/math/linear';
import { fitLogistic, NOT_ESTIMABLE } from '../../src/math/logistic';
import { stream } from '../../src/math/random';
import { sigmoid } from '../../src/math/scalar';
import { inverseDiagonal, solve } from '../../src/math/solve';
import { expectClose, SEEDS } from '../helpers';

const row = (x, accepted, trials) => ({ x, accepted, trials });

function expectOptimal(rows, penalty = []) {
  const { coefficients } = fitLogistic(rows, penalty);
  const score = coefficients.map((b, j) => -(penalty[j] ?? 0) * b);
  for (const { x, accepted, trials } of rows)
    addScaled(score, x, accepted - trials * sigmoid(dot(x, coefficients)));
  expectClose(score, zeros(score.length));
}

test('solve and inverseDiagonal match a 2 × 2 inverse', () => {
  expectClose(solve([4, 1, 1, 3], [1, 2]), [1 / 11, 7 / 11], 1e-12);
  expectClose(inverseDiagonal([4, 1, 1, 3]), [3 / 11, 4 / 11], 1e-12);
});

describe('fitLogistic', () => {
  test('two groups give the closed form, even when their rates and sizes are extreme', () => {
    for (const [a, b, c, d] of [
      [20, 80, 60, 40],
      [1, 1e6, 1e6, 1],
      [0.25, 1.5, 3, 0.5],
    ]) {
      const { coefficients, errors } = fitLogistic([row([1, 0], a, a + b), row([1, 1], c, c + d)]);
      expectClose(coefficients, [Math.log(a / b), Math.log((c * b) / (d * a))]);
      expectClose(errors, [1 / a + 1 / b, 1 / a + 1 / b + 1 / c + 1 / d].map(Math.sqrt));
    }
  });

  test('separated, collinear and empty data are not estimable, until they are penalised', () => {
    const separated = [row([1, -1], 0, 5), row([1, 1], 5, 5)];
    const collinear = [row([1, 0.1, 0.3], 2, 5), row([1, 0.7, 2.1], 4, 5)];
    for (const rows of [separated, collinear, [row([1], 0, 0)], []])
      expect(fitLogistic(rows)).toBe(NOT_ESTIMABLE);
    expectOptimal(separated, [0, 1e-6]);
    expectOptimal(collinear, [0, 1, 1]);
  });

  test.each(SEEDS)(
    'a penalised probe on weighted, separable cases is optimal (seed %i)',
    (seed) => {
      const { normal, uniform } = stream(seed, 'probe');
      const rows = filled(480, () => {
        const [x, weight] = [[1, ...filled(16, () => normal(0, 3))], uniform()];
        return row(x, x[1] + x[2] > 1 ? weight : 0, weight);
      });
      for (const strength of [1e-4, 1, 100])
        expectOptimal(rows, [0, ...filled(16, () => strength)]);
    },
  );
});
