import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeState } from '../../src/figure/link';
import { filled } from '../../src/math/linear';
import { readExperiment } from '../../src/papers/framing-factorial/table/read-experiment';
import figure from '../../src/papers/framing-factorial/figures/your-experiment.figure';
import { expectClose, play } from '../helpers';
import { digestOf, readTable } from '../reading';
import { csv, EXPERIMENT, FORMS } from '../tables';

const read = (rows) => digestOf(readExperiment, csv(rows));
const fitted = async (rows, values) => {
  const { scene: _, ...readouts } = play(
    figure,
    writeState(figure, { table: await read(rows), ...values }),
  );
  return Object.values(readouts);
};
const [HEADER, ...CONDITIONS] = EXPERIMENT;
const withCounts = (counts) => [
  HEADER,
  ...CONDITIONS.map((row, k) => [...row.slice(0, 3), ...counts[k]]),
];
const edited = (r, j, cell) => EXPERIMENT.with(r, EXPERIMENT[r].with(j, cell));
const perTrial = ([header, ...rows]) => [
  header.slice(0, 4),
  ...rows.flatMap(([a, b, c, accepted, trials]) => filled(trials, (i) => [a, b, c, i < accepted])),
];

test('the worked counts give the worked ratios and errors', async () => {
  expectClose(
    await fitted(EXPERIMENT),
    [6.5126, 0.828, 1.51313, 0.161074, 0.15882, 0.159313],
    1e-5,
  );
  const even = withCounts(filled(8, (k) => [k % 2 ? 60 : 20, 100]));
  expectClose(await fitted(even), [6, 1, 1, 0.161374, 0.158114, 0.158114]);
});

test('the presets reach the verdicts in their captions', () => {
  const [example, fourfold, swapped] = figure.presets.map(({ name }) =>
    play(figure, `preset=${name}`),
  );
  expect(example.scene.factors[1].words).toBe('cannot tell');
  expect(fourfold.scene.factors[1].equivalent).toBe(true);
  expect(fourfold['se-2']).toBeCloseTo(example['se-2'] / 2, 9);
  expect(swapped['odds-ratio-1']).toBeCloseTo(1 / example['odds-ratio-1'], 9);
  expect(swapped['odds-ratio-3']).toBeCloseTo(example['odds-ratio-3'], 9);
  expect(play(figure, 'lower=0.6').scene.factors[1].equivalent).toBe(true);
});

test.each(Object.keys(FORMS))('reads the same with %s', async (form) => {
  expect((await digestOf(readExperiment, FORMS[form](EXPERIMENT))).rows).toEqual(
    (await read(EXPERIMENT)).rows,
  );
});

test('a row per trial, in any order, counts up to the same table', async () => {
  const counts = fc.array(
    fc.tuple(fc.nat(4), fc.nat(4)).map(([a, r]) => [a + 1, a + r + 2]),
    { minLength: 8, maxLength: 8 },
  );
  await fc.assert(
    fc.asyncProperty(counts, async (cells) => {
      const [header, ...trials] = perTrial(withCounts(cells));
      expect((await read([header, ...trials.toReversed()])).rows).toEqual(cells);
    }),
  );
});

test.each([
  ['off', 'on'],
  ['-1', '1'],
  ['-', '+'],
  ['1', '2'],
  ['9', '10'],
  ['low', 'high'],
  ['none', 'expert'],
  ['no persona', 'a persona'],
  ['control', 'added'],
  ['A', 'B'],
])('of %s and %s, the second counts as on', async (off, on) => {
  const rows = CONDITIONS.map((row) => row.with(0, row[0] === 'yes' ? on : off)).toReversed();
  expect((await read([HEADER, ...rows])).names.slice(0, 3)).toEqual(['Rôle', off, on]);
  expect((await read([HEADER, ...rows])).rows).toEqual((await read(EXPERIMENT)).rows);
});

test('factors keep their column order, and a column of ids is named as ignored', async () => {
  const rows = EXPERIMENT.map(([a, b, c, y, n], r) => [r || 'id', n, c, y, a, b]);
  expectClose((await fitted(rows)).slice(0, 3), [1.51313, 6.5126, 0.828], 1e-5);
  expect((await readTable(readExperiment, csv(rows))).notes).toContain('Ignored: “id”.');
});

test.each([
  [edited(2, 3, 101), 'Row 3, column 4 (“accepted”): 101 accepted is more than the 100 trials'],
  [edited(2, 4, 99.5), 'Row 3, column 5 (“trials”): “99.5” is not a whole number'],
  [edited(1, 1, 'maybe'), 'Row 2, column 2 (“Reason”): “maybe” is a third level'],
  [edited(4, 0, ''), 'Row 5, column 1 (“Rôle”): the cell is empty'],
  [EXPERIMENT.map((row) => row.with(1, row[1] === 'no' ? '' : row[1])), 'If that means “off”'],
  [edited(0, 3, 'y'), 'The column “accepted” is missing'],
  [EXPERIMENT.map((row) => row.slice(0, 4)), 'the column “trials” is missing'],
  [EXPERIMENT.map((row) => row.slice(1)), 'A factor column is missing'],
  [EXPERIMENT.map((row) => [row[0], ...row]), 'could each be one'],
  [EXPERIMENT.slice(0, 5), 'cannot be estimated: all of column 3 (“Jargon”) is “no”'],
  [[HEADER, CONDITIONS[0], CONDITIONS[7]], 'cannot be estimated: too few of the eight'],
  [
    withCounts(filled(8, (k) => [k % 2 ? 9 : 2, 9])),
    'every trial was accepted where “Rôle” is “yes”',
  ],
])('refuses table %#', async (rows, message) => {
  await expect(read(rows)).rejects.toThrow(message);
});

test('one corner with no acceptances, or no trials, is fine', async () => {
  for (const rows of [edited(1, 3, 0), EXPERIMENT.slice(0, -1)])
    expect((await fitted(rows)).every((value) => value > 0 && value < 100)).toBe(true);
});
