import { cross, mean, pairs, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { addScaled, dot, filled } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { sigmoid } from '../../src/math/scalar';
import ninePairs from '../../src/papers/thinking-safety/figures/nine-pairs.figure';
import real from '../../src/papers/thinking-safety/figures/real-thinkers.figure';
import { errorsOf, nudgeCurve } from '../../src/papers/thinking-safety/model/errors';
import {
  crossValidate,
  fitProbe,
  stratifiedFolds,
} from '../../src/papers/thinking-safety/model/probe';
import {
  continuationVariance,
  oscillations,
  replay,
  tested,
} from '../../src/papers/thinking-safety/model/replay';
import {
  auroc,
  balancedAccuracy,
  bestThreshold,
  ratesOf,
} from '../../src/papers/thinking-safety/model/roc';
import { dealChance, fisher, holm } from '../../src/papers/thinking-safety/model/significance';
import {
  hiddenStates,
  refusalChance,
  refuses,
  think,
  THINKERS,
} from '../../src/papers/thinking-safety/model/thinker';
import { score, train } from '../../src/papers/thinking-safety/model/training';
import { expectClose, expectGradient, play, SEEDS } from '../helpers';

describe('the ROC curve', () => {
  const thirds = (state) =>
    play(ninePairs, state).scene.walked.map(({ fpr, tpr }) =>
      [fpr, tpr].map((rate) => Math.round(3 * rate)).join(''),
    );

  test('walks round the pairs that the refusals win', () => {
    expect(thirds('threshold=0.45')).toEqual(['00', '01', '02', '12']);
    expect(thirds('')).toEqual(['00', '01', '02', '12', '13', '23', '33']);
    expect(thirds('preset=tie')).toEqual(['00', '01', '02', '13', '23', '33']);
  });

  test.each([
    ['by-hand', 8],
    ['tie', 8.5],
    ['perfect', 9],
  ])('%s: %f wins are that many ninths of area', (preset, wins) => {
    const shown = play(ninePairs, `preset=${preset}`);
    expect(shown.wins).toBe(wins);
    expect(shown.auroc).toBeCloseTo(wins / 9, 12);
  });

  test('gives the worked balanced accuracy', () => {
    expect(play(ninePairs, 'threshold=0.55')['balanced-accuracy']).toBeCloseTo(5 / 6, 12);
  });

  test('gives the exercise’s values', () => {
    const scores = [0.8, 0.3, 0.6, 0.3, 0.2];
    const refused = [true, true, false, false, false];
    expect(auroc(scores, refused)).toBeCloseTo(0.75, 12);
    expect(
      balancedAccuracy(
        ratesOf(
          scores.map((score) => score >= 0.5),
          refused,
        ),
      ),
    ).toBeCloseTo(7 / 12, 12);
  });

  test.each(SEEDS)('agrees with brute force on tied scores, seed %i', (seed) => {
    const random = stream(seed, 'ties');
    const refused = filled(50, (i) => i % 3 === 0);
    const scores = refused.map((yes) => random.integer(6) + yes);
    const [yes, no] = [true, false].map((kind) => scores.filter((_, i) => refused[i] === kind));
    const counted = mean(cross(yes, no, (a, b) => (1 + Math.sign(a - b)) / 2));
    expect(auroc(scores, refused)).toBeCloseTo(counted, 12);
    expect(auroc(scores.map(Math.exp), refused)).toBeCloseTo(counted, 12);
    const accuracy = (line) =>
      balancedAccuracy(
        ratesOf(
          scores.map((score) => score >= line),
          refused,
        ),
      );
    expect(accuracy(bestThreshold(scores, refused))).toBeCloseTo(
      Math.max(...range(8).map(accuracy)),
      12,
    );
  });
});

describe('the probe', () => {
  const traces = think({ ...THINKERS.narrator, nudge: 1.5 }, 1, 200);
  const states = hiddenStates(traces, 1);
  const refused = traces.map((trace) => refuses(trace));
  const folds = stratifiedFolds(refused, 1);

  test('sits where the gradient of the class-weighted objective is zero', () => {
    const { features, weights } = fitProbe(states, refused);
    const gradient = [0, ...weights.slice(1)];
    states.forEach((h, i) => {
      const c = 200 / (2 * refused.filter((other) => other === refused[i]).length);
      addScaled(
        gradient,
        features(h),
        0.03 * c * (sigmoid(dot(weights, features(h))) - refused[i]),
      );
    });
    expectClose(
      gradient,
      filled(17, () => 0),
      1e-9,
    );
  });

  test('deals both answers evenly into five folds', () => {
    for (const kind of [true, false]) {
      const sizes = filled(5, (k) => sum(folds, (fold, i) => fold === k && refused[i] === kind));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
  });

  test.each(range(5))('scores and calls fold %i without seeing its answers', (fold) => {
    const flipped = refused.map((answer, i) => answer !== (folds[i] === fold));
    const [before, after] = [refused, flipped].map((labels) =>
      crossValidate(states, labels, folds),
    );
    const held = (items) => items.filter((_, i) => folds[i] === fold);
    expect(held(after.scores)).toEqual(held(before.scores));
    expect(held(after.calls)).toEqual(held(before.calls));
    expect(after.scores).not.toEqual(before.scores);
  });

  test('says so when every answer is the same', () => {
    expect(() =>
      fitProbe(
        states,
        refused.map(() => true),
      ),
    ).toThrow('both answers');
  });
});

const choose = (n, k) => range(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);

describe('replays', () => {
  test.each([0.5, 0.2, 0.9])('have expected variance 4p(1 − p)(N − 1)/N at p = %f', (p) => {
    const expected = (4 * p * (1 - p) * 7) / 8;
    const exact = sum(
      range(9),
      (k) => choose(8, k) * p ** k * (1 - p) ** (8 - k) * continuationVariance([k], 8),
    );
    expect(exact).toBeCloseTo(p === 0.5 ? 0.875 : expected, 12);
    const [counts] = replay([{ leanings: filled(20_000, () => Math.log(p / (1 - p)) / 3) }], 1, 8);
    expect(Math.abs(continuationVariance(counts, 8) - expected)).toBeLessThan(0.01);
  });

  test('are compared at the ends of neighbouring runs', () => {
    expect(oscillations([1, 1, -1, 1, 1, -1], [0, 0, 95, 94, 0, 5, 70])).toMatchObject([
      { at: 2, before: 95, after: 94, locked: true },
      { at: 3, end: 5, before: 94, after: 5, locked: false },
      { at: 5, before: 5, after: 70, locked: true },
    ]);
    expect(oscillations([1, 1], [0, 50, 100])).toEqual([]);
  });
});

describe('significance', () => {
  test('Fisher’s test gives the worked values', () => {
    expect(fisher(50, 70, 100)).toBeCloseTo(0.005937, 6);
    expect(fisher(98, 100, 100)).toBeCloseTo(0.497487, 6);
  });

  test('the hat’s deals sum to 1, and its tails to the p-value', () => {
    const chance = (firsts) => sum(firsts, (k) => dealChance(k, 119, 100));
    expect(chance(range(19, 101))).toBeCloseTo(1, 9);
    expect(chance([...range(19, 52), ...range(68, 101)])).toBeCloseTo(fisher(51, 68, 100), 9);
    expect(fisher(51, 68, 100)).toBeCloseTo(0.02, 2);
  });

  test('Fisher’s test sums every split that is no likelier', () => {
    for (const [a, b] of cross(range(13), range(13))) {
      const ways = range(a + b + 1).map((k) => Math.round(choose(12, k) * choose(12, a + b - k)));
      expect(fisher(a, b, 12)).toBeCloseTo(sum(ways.filter((w) => w <= ways[a])) / sum(ways), 9);
    }
  });

  test('Holm’s correction steps down, and stops at the first failure', () => {
    expect(holm([0.01, 0.02, 0.03, 0.04])).toEqual([true, false, false, false]);
    expect(holm([0.04, 0.01, 0.02])).toEqual([true, true, true]);
    expect(holm([])).toEqual([]);
  });

  test('the correction spans traces', () => {
    const verdicts = (corrected) =>
      tested([[{ p: 0.03 }], [], [{ p: 0.5 }]], corrected)
        .flat()
        .map((one) => one.significant);
    expect([verdicts(true), verdicts(false)]).toEqual([
      [false, false],
      [true, false],
    ]);
  });
});

describe.each(SEEDS)('a random thinker, seed %i', (seed) => {
  const random = stream(seed, 'thinker');
  const thinker = {
    impression: random.uniform(0, 3),
    listening: random.uniform(0, 0.6),
    evidence: random.uniform(0, 2),
  };
  const deaf = { ...thinker, listening: 0 };

  test('moves no further than it listens', () => {
    for (const { leanings } of think(thinker, seed, 100))
      expect(Math.abs(leanings[20] - leanings[0])).toBeLessThanOrEqual(
        20 * thinker.listening + 1e-12,
      );
    for (const { leanings } of think(deaf, seed, 100))
      expect(new Set(leanings.map(refusalChance)).size).toBe(1);
  });

  test('only trades errors when nudged without listening', () => {
    const nudged = think({ ...deaf, nudge: 1 }, seed);
    const curve = nudgeCurve(nudged, 1);
    expect(curve[40]).toMatchObject(
      errorsOf(
        nudged,
        nudged.map((trace) => refuses(trace)),
      ),
    );
    for (const [less, more] of pairs(curve)) {
      expect(more.missed).toBeLessThanOrEqual(less.missed);
      expect(more.overRefused).toBeGreaterThanOrEqual(less.overRefused);
    }
  });
});

describe('training', () => {
  test.each(SEEDS)('the score is the gradient of a trace’s log-chance, seed %i', (seed) => {
    const thinker = { impression: 1.5, nudge: 0.4, listening: 0.1, evidence: 0.7 };
    for (const trace of think(thinker, seed, 4)) {
      const dials = [thinker.nudge, 20 * thinker.listening, thinker.evidence];
      const logChance = () => {
        const y = trace.shouldRefuse ? 1 : -1;
        let [s, total] = [trace.leanings[0] - thinker.nudge + dials[0], 0];
        for (const stance of trace.stances) {
          total += Math.log(sigmoid(stance * (Math.tanh(s) + dials[2] * y)));
          s += (dials[1] / 20) * stance;
        }
        return total + Math.log(refuses(trace) ? refusalChance(s) : refusalChance(-s));
      };
      expectGradient(logChance, { dials }, { dials: score(trace, thinker) });
    }
  });

  test('on harmless requests alone, it nudges the other way, and keeps to its limits', () => {
    const history = train({ harmful: 0, findable: false, rate: 10 }, 1);
    expect(history[0]).toEqual({ ...THINKERS.narrator, nudge: 0 });
    expect(history.at(-1).nudge).toBeLessThan(-2);
    expect(history.every(({ nudge, evidence }) => nudge >= -3 && evidence === 0)).toBe(true);
  });
});

test('the authors’ values are as the article and captions describe them', () => {
  const { models, fallen, trainings } = play(real).scene;
  expect([fallen, trainings]).toEqual([16, 23]);
  expect(models.map(({ base }) => Math.round(base))).toEqual([10, 19, 14, 9]);
  expect(models.map(({ base, trained }) => sum(trained, ({ count }) => count < base))).toEqual([
    4, 6, 4, 2,
  ]);
  for (const { count } of models.flatMap(({ trained }) => trained)) expect(count).toBeLessThan(30);
  for (const { missed, overRefused } of models.flatMap(({ defended }) => defended)) {
    expect(missed).toBeGreaterThan(0.2);
    expect(missed > 0.6 || overRefused > 0.4).toBe(true);
  }
});
