import { expect, test } from 'vitest';
import { addOuter, dot, zeros } from '../../src/math/linear';
import { svd } from '../../src/math/svd';
import { expectClose } from '../helpers';

test('a tall matrix splits into orthogonal terms, largest first, that add up to it', () => {
  const A = [3, 0, 4, 5, 0, 0];
  const terms = svd(A, 2);
  expectClose(
    terms.map(({ sigma }) => sigma),
    [Math.sqrt(45), Math.sqrt(5)],
  );
  expect(dot(terms[0].u, terms[1].u)).toBeCloseTo(0, 12);
  const rebuilt = zeros(A.length);
  for (const { sigma, u, v } of terms)
    addOuter(
      rebuilt,
      u.map((value) => sigma * value),
      v,
    );
  expectClose(rebuilt, A);
});
