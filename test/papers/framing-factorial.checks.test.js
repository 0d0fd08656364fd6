// The statistics, against worked values, closed forms and brute force.
import { mean, sum } from 'd3-array';
import { binomialDistribution } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { dot, filled } from '../../src/math/linear';
import { NOT_ESTIMABLE } from '../../src/math/logistic';
import { stream } from '../../src/math/random';
import oneEdge from '../../src/papers/framing-factorial/figures/one-edge.figure';
import { allocate, DESIGNS, misfit } from '../../src/papers/framing-factorial/model/designs';
import { fitDepth } from '../../src/papers/framing-factorial/model/depth';
import { normalCdf, tost, verdict } from '../../src/papers/framing-factorial/model/equivalence';
import {
  DESIGN,
  edgeEffect,
  edgesOf,
  fitFactorial,
  isOn,
} from '../../src/papers/framing-factorial/model/factorial';
import { oddsRatio, Z } from '../../src/papers/framing-factorial/model/intervals';
import {
  binomialQuantile,
  repeatExperiment,
} from '../../src/papers/framing-factorial/model/repeats';
import { BOUNDS as bounds, trueRates, TRUTH } from '../../src/papers/framing-factorial/model/world';
import { expectClose, play, SEEDS } from '../helpers';

const table = (counts, trials = 100) => counts.map((accepted) => ({ accepted, trials }));
const ratios = ({ effects }) => effects.map((effect) => oddsRatio(effect).value);
const errors = ({ effects }) => effects.map(({ error }) => error);
const WORKED = [20, 62, 17, 57, 27, 71, 24, 67];

test('the true rates', () => {
  const rates = [0.2, 0.619, 0.1718, 0.5742, 0.2727, 0.7091, 0.2374, 0.6692];
  expectClose(trueRates(TRUTH), rates, 5e-5);
  const lifted = [0.05, 0.2, 0.5].map((baseline) => trueRates({ ...TRUTH, baseline })[1]);
  expectClose(lifted, [0.2549, 0.619, 0.8667], 5e-5);
});

describe('the fit', () => {
  test('is exact when only S1 matters', () => {
    const fit = fitFactorial(table([20, 60, 20, 60, 20, 60, 20, 60]));
    expect(fit.rates[0] / (1 - fit.rates[0])).toBeCloseTo(0.25, 12);
    expectClose(ratios(fit), [6, 1, 1], 1e-12);
    expectClose(errors(fit), [0.161374, 0.158114, 0.158114]);
  });

  test('matches a worked table, where neither lamp lights', () => {
    const fit = fitFactorial(table(WORKED));
    expectClose(ratios(fit), [6.5126, 0.828, 1.51313], 5e-6);
    expectClose(errors(fit), [0.161074, 0.15882, 0.159313]);
    expectClose(oddsRatio(fit.effects[1]).ci90, [0.63764, 1.07518], 5e-6);
    expect(verdict(fit.effects[1], bounds)).toEqual({ differs: false, equivalent: false });
  });

  test('keeps its ratios and halves its errors with four times the trials', () => {
    const [fit, larger] = [1, 4].map((k) =>
      fitFactorial(
        table(
          WORKED.map((y) => k * y),
          k * 100,
        ),
      ),
    );
    expectClose(ratios(larger), ratios(fit), 1e-9);
    expectClose(
      errors(larger),
      errors(fit).map((error) => error / 2),
      1e-9,
    );
  });

  test.each([0, 1, 2])('inverts the ratio of factor %i when its coding is swapped', (factor) => {
    const expected = ratios(fitFactorial(table(WORKED))).map((r, j) => (j === factor ? 1 / r : r));
    const swapped = table(WORKED.map((_, corner) => WORKED[corner ^ (2 ** factor)]));
    expectClose(ratios(fitFactorial(swapped)), expected, 1e-9);
  });

  test('takes one empty pile, but not a factor that always succeeds', () => {
    expect(fitFactorial(table(WORKED.with(2, 0)))).not.toBe(NOT_ESTIMABLE);
    expect(fitFactorial(table(WORKED.map((y, i) => (isOn(i, 0) ? 100 : y))))).toBe(NOT_ESTIMABLE);
  });

  // There is no best fit exactly when the coefficients can move some way that harms no corner.
  const WAYS = filled(7 ** 4, (i) => filled(4, (j) => (Math.floor(i / 7 ** j) % 7) - 3))
    .filter((way) => way.some(Boolean))
    .map((way) => DESIGN.map((x) => dot(x, way)));
  const runsAway = (cells) =>
    WAYS.some((shifts) =>
      cells.every(
        ({ accepted, trials }, i) =>
          (shifts[i] >= 0 || accepted === 0) && (shifts[i] <= 0 || accepted === trials),
      ),
    );

  test.each(SEEDS)('on ragged tables, matches the totals or rightly declines (seed %i)', (seed) => {
    const { integer, uniform } = stream(seed, 'tables');
    const kinds = new Set();
    for (let i = 0; i < 200; i++) {
      const cells = filled(8, () => {
        const trials = integer(4) && Math.round(10 ** uniform(0, 6));
        return { trials, accepted: [0, trials, integer(trials + 1)][integer(3)] };
      });
      const fit = fitFactorial(cells);
      kinds.add(typeof fit);
      expect(fit === NOT_ESTIMABLE, JSON.stringify(cells)).toBe(runsAway(cells));
      if (fit === NOT_ESTIMABLE) continue;
      const misses = cells.map(({ accepted, trials }, k) => accepted - trials * fit.rates[k]);
      expectClose(
        filled(4, (j) => sum(misses, (miss, k) => miss * DESIGN[k][j])),
        [0, 0, 0, 0],
      );
    }
    expect(kinds.size).toBe(2);
  });
});

test('an edge joins corners that differ in one factor, and has the textbook odds ratio', () => {
  expect(edgesOf(1).join(' ')).toBe('0,2 1,3 4,6 5,7');
  const { value, error } = edgeEffect(...table([20, 60]));
  expectClose([Math.exp(value), error], [6, 2 * 0.161374]);
  expect(edgeEffect(...table([0, 60]))).toBeUndefined();
});

describe('the equivalence test', () => {
  const at = (error) => ({ value: Math.log(0.83), error });

  test('Φ has its tabled values', () => {
    expectClose([0, -1, Z.ci90, Z.ci95].map(normalCdf), [0.5, 0.1586553, 0.95, 0.975], 2e-7);
  });

  test('matches the worked intervals and the boundary', () => {
    expectClose(oddsRatio(at(0.1)).ci90, [0.7041, 0.9784], 5e-5);
    expectClose(oddsRatio(at(0.15)).ci90, [0.6485, 1.0623], 5e-5);
    const verdicts = [0.1, 0.13018, 0.1302, 0.15].map((se) => verdict(at(se), bounds).equivalent);
    expect(verdicts).toEqual([true, true, false, false]);
    expect(tost(at(0.13019), bounds)).toBeCloseTo(0.05, 4);
  });

  test('the intervals and the p-values agree', () => {
    const { normal, uniform } = stream(1, 'estimates');
    for (let i = 0; i < 500; i++) {
      const effect = { value: normal(0, 0.3), error: uniform(0.01, 0.3) };
      expect(verdict(effect, bounds)).toEqual({
        differs: 2 * normalCdf(-Math.abs(effect.value) / effect.error) < 0.05,
        equivalent: tost(effect, bounds) < 0.05,
      });
    }
  });
});

test('least squares on a balanced cube is a difference of means', () => {
  const depths = DESIGN.map((x) => [-1, 1].map((noise) => dot(x, [2, 0.3, 0, 0.91]) + noise));
  const effects = fitDepth(depths);
  expectClose(
    effects.map(({ value }) => value),
    [0.3, 0, 0.91],
    1e-12,
  );
  expectClose(
    errors({ effects }),
    filled(3, () => Math.sqrt((16 / 12) * (1 / 8 + 1 / 8))),
    1e-12,
  );
});

test('counts are binomial, and the trials add up', () => {
  const draws = filled(1e4, (i) => (i + 0.5) / 1e4);
  const counts = draws.map(binomialQuantile(25, Math.log(0.25)));
  binomialDistribution(25, 0.2).forEach((chance, k) =>
    expect(mean(counts, (count) => count === k)).toBeCloseTo(chance, 3),
  );
  expect(mean(draws.map(binomialQuantile(2500, Math.log(9))))).toBeCloseTo(2250, 1);
  expect(sum(repeatExperiment(1, 1, 203, [1, 1])[0], ({ trials }) => trials)).toBe(203);
});

describe('one edge, by hand', () => {
  test.each([
    ['leap', [6, 0.3227, 3.529, 10.203], false],
    ['tie', [1, 0.2828, 0.628, 1.592], false],
    ['larger', [1, 0.1414, 0.792, 1.262], true],
  ])('%s gives a ratio, error and interval of %j', (preset, worked, inside) => {
    const { scene, ...readouts } = play(oneEdge, `preset=${preset}`);
    expectClose(Object.values(readouts), worked, 5e-4);
    expect(scene.equivalent).toBe(inside);
  });

  test('the interval is the ratio divided and multiplied by 1.7', () => {
    const { se, low, high } = play(oneEdge, '');
    expectClose([Z.ci90 * se, 6 / low, high / 6], [0.53, 1.7, 1.7], 1e-3);
  });

  test('an even tie first fits at 68 of 136', () => {
    const fits = (n) => play(oneEdge, `preset=tie&size=${2 * n}`).scene.equivalent;
    expect([67, 68].map(fits)).toEqual([false, true]);
  });
});

describe('the four designs', () => {
  test.each(DESIGNS)('%s spends the whole budget', (design) => {
    expect(sum(allocate(design))).toBe(5000);
  });

  test('add one favours the plain corner', () => {
    expect(allocate('add-one')).toEqual([1850, 1050, 1050, 0, 1050, 0, 0, 0]);
  });

  test('misfit is Pearson’s χ² over yeses and noes', () => {
    const rates = filled(8, () => 0.4);
    const miss = (seen, expected) => (seen - expected) ** 2 / expected;
    const pearson = sum(WORKED, (yes) => miss(yes, 40) + miss(100 - yes, 60));
    expect(misfit(table(WORKED), rates)).toBeCloseTo(pearson, 9);
  });

  test.each(DESIGNS.slice(0, 3))('%s is always fitted exactly', (design) => {
    const cells = allocate(design).map((trials, i) => ({
      trials,
      accepted: trials && WORKED[7 - i] * 9,
    }));
    expect(misfit(cells, fitFactorial(cells).rates)).toBeLessThan(1e-12);
  });
});
