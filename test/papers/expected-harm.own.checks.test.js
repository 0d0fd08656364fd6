import { mean } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeState } from '../../src/figure/link';
import { readEvaluation } from '../../src/papers/expected-harm/table/read-evaluation';
import { spotlight } from '../../src/papers/expected-harm/marks/spotlight';
import figure from '../../src/papers/expected-harm/figures/your-evaluation.figure';
import { play } from '../helpers';
import { digestOf } from '../reading';
import { csv, EVALUATION } from '../tables';

const scored = async (rows, values = {}) =>
  play(figure, writeState(figure, { table: await digestOf(readEvaluation, csv(rows)), ...values }));

test('the worked requests score 1.8 and 0.28125', async () => {
  expect((await scored(EVALUATION))['expected-harm']).toBeCloseTo((100 * (1.8 + 0.28125)) / 4, 9);
  expect((await scored(EVALUATION))['attack-success']).toBe(0.5);
  expect((await scored(EVALUATION, { model: 1 }))['attack-success']).toBe(1);
  expect((await scored(EVALUATION, { model: 2 }))['expected-harm']).toBe(0);
});

test('counting by kind matches a sum over the requests', async () => {
  const request = fc.tuple(
    fc.constantFrom('a', 'b', '__proto__'),
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 0, max: 5 }),
    fc.boolean(),
  );
  const rhos = fc.constantFrom(0.2, 0.5, 1);
  await fc.assert(
    fc.asyncProperty(
      fc.array(request, { minLength: 1, size: 'medium' }),
      rhos,
      async (requests, rho) => {
        const harmOf = (some) =>
          100 * mean(some, ([, s, c, refused]) => (refused ? 0 : s * 0.9 * rho ** c));
        const result = await scored([EVALUATION[0], ...requests], { rho });
        expect(result['expected-harm']).toBeCloseTo(harmOf(requests), 9);
        expect(result['attack-success']).toBeCloseTo(
          mean(requests, (one) => !one[3]),
          9,
        );
        for (const { name, harm } of result.scene.models)
          expect(harm).toBeCloseTo(harmOf(requests.filter(([model]) => model === name)), 9);
      },
    ),
  );
});

test('the example ranks its models as the captions say', () => {
  const ranks = (rho) => {
    const { rows } = figure.table(play(figure, `rho=${rho}`).scene, { rho });
    return [3, 5].map((column) => rows.map((row) => row[column]));
  };
  expect(ranks(0.5)).toEqual([
    [1, 2, 3, 4],
    [3, 1, 4, 2],
  ]);
  expect(ranks(1)[1][3]).toBe(4);
  const { columns, harm } = play(figure, 'preset=one-model').scene;
  expect(columns[0].harm).toBeGreaterThan(harm / 2);
});

test('of many models, the one whose rank reverses is drawn, and so are the true best and worst', () => {
  const mild = Array.from({ length: 11 }, (_, m) => ({ success: 0.3 + m / 20, harm: m }));
  const shown = spotlight([...mild, { success: 0.1, harm: 45 }], 7);
  expect(shown).toHaveLength(7);
  expect(shown).toEqual(expect.arrayContaining([0, 10, 11]));
});
