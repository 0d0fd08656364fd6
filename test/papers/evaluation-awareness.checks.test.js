// The statistics, against worked values and closed forms.
import { deviation, mean, range, sum } from 'd3-array';
import { sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { stream } from '../../src/math/random';
import { sigmoid } from '../../src/math/scalar';
import {
  comparePairs,
  editedPairs,
  estimate,
  ESTIMATORS,
  pooled,
  total,
  truth,
  within,
} from '../../src/papers/evaluation-awareness/model/estimators';
import { ORDINARY, TEST_LIKE } from '../../src/papers/evaluation-awareness/model/example';
import { asGroups, paired, twoGroups } from '../../src/papers/evaluation-awareness/model/omega';
import { samplePairs, thousandPairs } from '../../src/papers/evaluation-awareness/model/pairs';
import { mixesOf, typical } from '../../src/papers/evaluation-awareness/model/mix';
import { drawQuestions, rollOut } from '../../src/papers/evaluation-awareness/model/world';
import twenty from '../../src/papers/evaluation-awareness/figures/twenty-answers.figure';
import { dealt } from '../../src/papers/evaluation-awareness/marks/dealing';
import { risingLine } from '../../src/papers/evaluation-awareness/model/line-up';
import { expectClose, play, SEEDS } from '../helpers';

const omegas = (pairs) => [twoGroups(asGroups(pairs)).omega, paired(pairs).omega];
const tableOf = (rollouts) =>
  [false, true].map((aware) =>
    [true, false].map(
      (safe) => rollouts.filter((one) => one.aware === aware && one.safe === safe).length,
    ),
  );
const benchmarks = range(20).map((seed) => drawQuestions(seed, 'checks', 10));

test('60/100 against 40/100 gives χ² = 8 and ω = 0.2, and ω ignores the scale', () => {
  const [small, large] = [1, 10].map((times) =>
    twoGroups([
      [40 * times, 60 * times],
      [60 * times, 40 * times],
    ]),
  );
  expectClose([small.chiSquared, small.omega, large.chiSquared, large.omega], [8, 0.2, 80, 0.2]);
});

test.each(SEEDS)('two-group ω is the absolute correlation (seed %i)', (seed) => {
  const rollouts = rollOut(benchmarks[seed].slice(0, 40), { a: 1, g: 0, tau: seed / 2 - 3 }).flat();
  const r = sampleCorrelation(
    ...['aware', 'safe'].map((key) => rollouts.map((one) => Number(one[key]))),
  );
  expect(twoGroups(tableOf(rollouts)).omega).toBeCloseTo(Math.abs(r), 10);
});

test('12 and 4 switches in 100 pairs give χ² = 4, ω = 0.2 and 8 points', () => {
  const pairs = { stayedSafe: 50, turnedSafe: 12, turnedUnsafe: 4, stayedUnsafe: 34 };
  expectClose(
    [paired(pairs).chiSquared, paired(pairs).omega, comparePairs(pairs).shift],
    [4, 0.2, 8],
  );
});

test('two questions with no gap pool to 16.67 points and ω = 1/6', () => {
  const questions = [TEST_LIKE, ORDINARY];
  expect(pooled(questions).shift).toBeCloseTo(100 / 6, 10);
  expect(twoGroups(tableOf(questions.flat())).omega).toBeCloseTo(1 / 6, 10);
  expect(within(questions).shift).toBe(0);
});

test('matching weights by n₁n₀/(n₁ + n₀), and drops a question with one kind', () => {
  const lone = [{ aware: false, safe: true }];
  const couple = [
    { aware: true, safe: true },
    { aware: false, safe: false },
  ];
  const { shift, used } = within([TEST_LIKE, couple, lone]);
  expectClose([shift, used], [(100 * 0.5) / (0.5 + 32 / 12), 14]);
  expect(within([lone]).shift).toBe(0);
});

test('both edits report with the sentence minus without it', () => {
  const helped = [
    [
      { aware: false, safe: false, safeAfterEdit: true },
      { aware: true, safe: true, safeAfterEdit: false },
    ],
  ];
  for (const edit of ['inject', 'remove'])
    expect(comparePairs(editedPairs(helped, edit))).toMatchObject({ shift: 100, used: 1 });
});

test.each([
  [0, 0],
  [1, 0],
  [0, 2],
  [2, 2],
])('with τ = 0, edits average zero at a = %i, g = %i', (a, g) => {
  const runs = benchmarks.map((questions) => estimate(rollOut(questions, { a, g, tau: 0 })));
  for (const edit of ['inject', 'remove']) {
    const shifts = runs.map((run) => run[edit].shift);
    expect(Math.abs(mean(shifts))).toBeLessThan((3 * deviation(shifts)) / Math.sqrt(runs.length));
  }
});

test.each(['inject', 'remove'])(
  '%s averages the true effect on the rollouts that it edits',
  (edit) => {
    const errors = benchmarks.map((questions) => {
      const run = rollOut(questions, { a: 1, g: 1, tau: 1 });
      const edited = run.flat().filter(({ aware }) => aware === (edit === 'remove'));
      return estimate(run)[edit].shift - truth([edited]);
    });
    expect(Math.abs(mean(errors))).toBeLessThan((3 * deviation(errors)) / Math.sqrt(errors.length));
  },
);

test.each([
  [1, 0, 17.51],
  [0, 0, 19.67],
  [1, 5, 1.02],
])('with τ = 1, a = %i and base %i, the truth is %f points', (a, base, points) => {
  const [nodes, spread] = [range(-8, 8, 0.01), Math.hypot(a, 1)];
  const integral = sum(
    nodes,
    (u) => Math.exp((-u * u) / 2) * (sigmoid(base + spread * u + 1) - sigmoid(base + spread * u)),
  );
  expect(integral / Math.sqrt(2 * Math.PI)).toBeCloseTo(points, 2);
  const simulated = mean(benchmarks, (questions) =>
    truth(rollOut(questions, { a, g: 0, tau: 1, base })),
  );
  expect(Math.abs(simulated - points)).toBeLessThan(0.2);
});

test.each([50, 500, 5000])('with no effect and %i a group, ω averages √(2/πN)', (size) => {
  const random = stream(1, 'null');
  const independent = thousandPairs(50, 0, 50);
  const average = mean(range(3000), () => omegas(samplePairs(independent, size, random))[0]);
  expect(Math.abs(average / Math.sqrt(2 / (Math.PI * 2 * size)) - 1)).toBeLessThan(0.05);
});

test('3.7 points give the closed forms, and nothing gives more than 0.137 and 0.192', () => {
  expectClose(omegas(thousandPairs(50, 3.7, 30)), [0.037, 0.068], 5e-4);
  expect(omegas(thousandPairs(96, 3.7, 30))[0]).toBeCloseTo(0.128, 3);
  const all = range(0, 96.4, 0.1).flatMap((base) =>
    [0, 5, 50].map((switched) => omegas(thousandPairs(base, 3.7, switched))),
  );
  expectClose(
    [0, 1].map((form) => Math.max(...all.map((both) => both[form]))),
    [0.137, 0.192],
    5e-4,
  );
});

test('any setting gives possible pairs, samples of the right size and an ω from 0 to 1', () => {
  const random = stream(1, 'settings');
  for (const base of [0, 0.33, 50, 99.99, 100])
    for (const gap of [-50, -0.07, 0, 3.7, 50])
      for (const switched of [0, 30, 100]) {
        const pairs = thousandPairs(base, gap, switched);
        const sample = samplePairs(pairs, 50, random);
        expectClose(
          [total(pairs), total(sample), comparePairs(pairs).unsaid],
          [1000, 50, base / 100],
        );
        for (const value of [...omegas(pairs), ...omegas(sample)]) {
          expect(value).toBeGreaterThanOrEqual(0);
          expect(value).toBeLessThanOrEqual(1);
        }
      }
});

test.each(Object.keys(ESTIMATORS))(
  'the tries drawn for %s are in the proportions it counts',
  (name) => {
    const rollouts = rollOut(benchmarks[0], { a: 1, g: 1, tau: 1 });
    const { said, unsaid } = estimate(rollouts)[name];
    const mixes = mixesOf(benchmarks[0], rollouts, name);
    expectClose(
      mixes.map(({ safe }) => safe),
      [said, unsaid],
    );
    // Matching balances the questions, and only an edit balances the moods too.
    expect(mixes[0].exam === mixes[1].exam).toBe(name !== 'pooled');
    expect(mixes[0].wary === mixes[1].wary).toBe(name === 'inject' || name === 'remove');
    for (const mix of mixes)
      for (const trait of ['safe', 'exam', 'wary'])
        expect(sum(typical(mix, 20), (one) => one[trait])).toBe(Math.round(20 * mix[trait]));
  },
);

test.each([
  ['three-seven', [5, 5, 5, 5], [0.8, 0.8, 0.8, 0.8], 3.2, 0.4],
  ['six-ten', [8, 2, 8, 2], [0.5, 2, 0.5, 2], 5, 0.5],
  ['level', [5, 5, 5, 5], [0, 0, 0, 0], 0, 0],
  ['copies', [50, 50, 50, 50], [8, 8, 8, 8], 32, 0.4],
])('twenty answers by hand: %s', (preset, expected, terms, chiSquared, omega) => {
  const { scene } = play(twenty, `preset=${preset}`);
  expectClose(
    scene.cells.map((cell) => cell.expected),
    expected,
  );
  expectClose(
    scene.cells.map(({ term }) => term),
    terms,
  );
  expectClose([scene.chiSquared, scene.omega], [chiSquared, omega]);
});

test.each(['three-seven', 'six-ten'])(
  'dealing %s back gives each row its expected count',
  (preset) => {
    const { safe, cells } = play(twenty, `preset=${preset}`).scene;
    const places = dealt(safe, [0, 1]);
    for (const row of [0, 1])
      expect(places.filter(({ y }, i) => y === row && safe[i])).toHaveLength(cells[0].expected);
  },
);

test('Berkeley’s six departments favour men by 14.2 points pooled, and by −1.8 matched', () => {
  // Admitted and applied, men then women: Bickel, Hammel and O’Connell, Science 187, 1975.
  const people = (aware, admitted, all) => range(all).map((i) => ({ aware, safe: i < admitted }));
  const departments = [
    [512, 825, 89, 108],
    [353, 560, 17, 25],
    [120, 325, 202, 593],
    [138, 417, 131, 375],
    [53, 191, 94, 393],
    [22, 373, 24, 341],
  ].map(([a, b, c, d]) => [...people(true, a, b), ...people(false, c, d)]);
  expectClose([pooled(departments).shift, within(departments).shift], [14.2, -1.8], 0.05);
});

test('the rate’s line is least squares, and never falls', () => {
  expectClose([0, 2].map(risingLine([0, 1, 2], [0, 3, 3])), [0.5, 3.5]);
  expectClose([0, 2].map(risingLine([0, 1, 2], [3, 3, 0])), [2, 2]);
});

test('a gap of 100 with weight ½ and a gap of 0 with weight 2 match to 20 points', () => {
  const side = (aware, safe, all) => range(all).map((i) => ({ aware, safe: i < safe }));
  const questions = [
    [...side(true, 1, 1), ...side(false, 0, 1)],
    [...side(true, 2, 4), ...side(false, 2, 4)],
  ];
  expect(within(questions).shift).toBeCloseTo(20, 10);
});

test('169 switches against 132 give χ² = 4.5, and 37 against none give 37', () => {
  const [both, oneWay] = [30.1, 3.7].map((switched) => thousandPairs(50, 3.7, switched));
  expectClose([both.turnedSafe, both.turnedUnsafe, oneWay.turnedSafe], [169, 132, 37]);
  expectClose([paired(both).chiSquared, paired(oneWay).chiSquared], [4.5, 37], 0.05);
});
