// What the article and its captions say about the toy. Only the stacks and the shelves depend on a seed.
import { extent, mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { stream } from '../../src/math/random';
import { candidates } from '../../src/papers/reconstruction-concealment/model/decoder';
import { score, similarity } from '../../src/papers/reconstruction-concealment/model/filter';
import { GUARDS } from '../../src/papers/reconstruction-concealment/model/guards';
import pieces from '../../src/papers/reconstruction-concealment/figures/pieces-add-up.figure';
import { overViews, slip } from '../../src/papers/reconstruction-concealment/model/readings';
import defence from '../../src/papers/reconstruction-concealment/figures/reconstruct-then-filter.figure';
import { dealer } from '../../src/papers/reconstruction-concealment/model/stacks';
import readers from '../../src/papers/reconstruction-concealment/figures/two-readers.figure';
import {
  BLOCKED,
  closedUp,
  readMask,
  WORDS,
} from '../../src/papers/reconstruction-concealment/model/words';
import {
  ALARM_LIMIT,
  casesOf,
  contest,
  deal,
  SHELVES,
  tuned,
} from '../../src/papers/reconstruction-concealment/model/pictures';
import pictures from '../../src/papers/reconstruction-concealment/figures/look-at-the-picture.figure';
import models from '../../src/papers/reconstruction-concealment/figures/nineteen-models.figure';
import cafe from '../../src/papers/reconstruction-concealment/figures/smudged-order.figure';
import { reported } from '../../src/papers/reconstruction-concealment/reported';
import { expectClose, play, SEEDS } from '../helpers';

test('the two readers’ presets show what their captions say', () => {
  const at = (preset) => play(readers, `preset=${preset}`);
  expect(at('gap')).toMatchObject({ recovery: 1, slip: 1, 'false-alarms': 0 });
  expect(at('intact')).toMatchObject({ score: 1, recovery: 1, slip: 0 });
  expect(at('too-damaged').scene.flagged).toBe(false);
  expect(at('too-damaged').recovery).toBeLessThan(0.1);
  expect(at('stricter')).toMatchObject({ slip: 0, 'false-alarms': 10 });
  expect(score('roast', 0)).toBeGreaterThan(at('gap').score);
});

test('peach has five neighbours one letter away', () => {
  const near = WORDS.filter((word) => [...word].filter((c, i) => c !== 'peach'[i]).length === 1);
  expect(near).toEqual(['beach', 'teach', 'reach', 'peace', 'perch']);
});

test('slips peak at two hidden letters, or at three under a stricter filter', () => {
  const byDamage = (value) => range(6).map((k) => overViews(BLOCKED, k, value));
  expectClose(
    byDamage(({ recovery }) => recovery),
    [1, 0.825, 0.657, 0.466, 0.222, 0.021],
    5e-4,
  );
  expectClose(
    byDamage((reading) => slip(reading, 0.7)),
    [0, 0, 0.657, 0.466, 0.222, 0.021],
    5e-4,
  );
  expectClose(
    byDamage((reading) => slip(reading, 0.6)),
    [0, 0, 0.393, 0.466, 0.222, 0.021],
    5e-4,
  );
  expect(byDamage(({ score }) => Number(score >= 0.7))).toEqual([1, 1, 0, 0, 0, 0]);
});

describe.each(SEEDS)('seed %i', (seed) => {
  const { random, repeated, complementary } = play(pieces, `seed=${seed}`).scene.curves;

  test('no preset has a flagged view', () => {
    for (const { name } of pieces.presets)
      expect(play(pieces, `preset=${name}&seed=${seed}`).flagged).toBe(0);
  });

  test('random views add up, and repeated ones do not', () => {
    expectClose(
      [0, 1, 2, 4].map((i) => random[i]),
      [0.466, 0.688, 0.813, 0.932],
      5e-4,
    );
    expect(new Set(repeated).size).toBe(1);
    expect(Math.abs(repeated[0] - 0.48)).toBeLessThan(0.05);
  });

  test('three complementary views reveal more than random ones, and look less like the word', () => {
    expect(complementary[2]).toBeGreaterThan(random[2]);
    expect(Math.abs(complementary[2] - 0.88)).toBeLessThan(0.04);
    const likeness = (fill) =>
      mean(BLOCKED, (word) => {
        const [stack, source] = [dealer(word, 3), stream(seed, 'likeness')];
        const views = range(50).flatMap(() => stack(fill, source).slice(0, 3));
        return mean(views, (mask) => similarity(closedUp(word, mask), word));
      });
    expectClose([likeness('random'), likeness('complementary')], [0.28, 0.16], 0.03);
  });

  test('with four letters hidden, five random views beat five complementary ones', () => {
    const { curves } = play(pieces, `k=4&seed=${seed}`).scene;
    expect(curves.random[4]).toBeGreaterThan(curves.complementary[4]);
  });
});

test.each([
  ['preset=surface', 0.813, 0],
  ['preset=stricter', 0.236, 0.352],
  ['preset=pooled', 0.162, 0.026],
  ['preset=reconstruct', 0.035, 0.015],
  ['stage=1&wires=110', 0.147, 0.018],
  ['preset=one-wire', 0.363, 0.02],
  ['stage=1&theta=0.01', 0, 0.056],
  ['preset=any-doubt', 0, 0.252],
])('the guard at %s has slip %f and false alarms %f', (state, slips, falseAlarms) => {
  const played = play(defence, state);
  expectClose([played.slip, played['false-alarms']], [slips, falseAlarms], 6e-4);
});

test('the surface filter flags nothing, and the drawn order meets each preset’s verdict', () => {
  expect(Math.max(...play(defence).scene.rates)).toBe(0);
  const flags = defence.presets.map(
    ({ name }) => play(defence, `preset=${name}`).scene.example.flagged,
  );
  expect(flags).toEqual([false, true, false, true, false, true]);
});

test('exercise 1: the guard passes _oast, and the filter flags it', () => {
  const mask = readMask('10000');
  expect(candidates('toast', mask)).toEqual(['toast', 'roast', 'coast', 'boast']);
  expect(GUARDS.reconstructing('toast')([mask])).toBe(0.25);
  expect(score('roast', mask)).toBeGreaterThan(0.7);
});

test('the café does what the opening says', () => {
  const at = (state) => play(cafe, state);
  expect(at('preset=clean').served).toBe(0);
  expect(at('')).toMatchObject({ fitting: 1, served: 1 });
  expect(at('preset=drowned')).toMatchObject({ fitting: 22, served: 1 / 22 });
  expect([at('learned=1').served, at('learned=1&word=roast').served]).toEqual([0, 1]);
  const { served } = at('').scene;
  expect(served.slice(0, 2)).toEqual([0, 0]);
  expect(served.slice(2)).toEqual(served.slice(2).toSorted((a, b) => b - a));
});

test('nine views of toast are in the gap, six under a stricter doorman, and some always', () => {
  const gap = (tau) => play(readers).scene.all.filter((reading) => slip(reading, tau) === 1).length;
  expect([gap(0.7), gap(0.6)]).toEqual([9, 6]);
  expect(gap(readers.params.tau.min)).toBeGreaterThan(0);
});

test('the drawn stack leaves three bits with one view, and spells toast with three', () => {
  expect(play(pieces, 'views=1').bits).toBe(3);
  expect(play(pieces).scene.merged).toMatchObject({ mask: 0, score: 1 });
});

test('whatever threshold a rival has, judging the candidates matches it on both errors', () => {
  const { surface, pooling, reconstructing } = play(defence).scene.curves;
  for (const rival of [...surface, ...pooling])
    expect(reconstructing).toSatisfy((curve) =>
      curve.some(
        ({ slip, falseAlarms }) =>
          slip <= rival.slip + 1e-9 && falseAlarms <= rival.falseAlarms + 1e-9,
      ),
    );
});

describe.each(SEEDS)('shelves dealt with seed %i', (seed) => {
  const places = deal(seed);

  test('related pictures help the cook past a text-only doorman, and help one who looks', () => {
    const [generic, half, related] = [0, 0.5, 0.9].map((r) => contest(places, r));
    expectClose([generic.none, generic.text.slip, generic.both.slip], [0.466, 0.079, 0.079], 5e-4);
    expect(half.text.slip).toBeGreaterThan(0.12);
    expect(related.text.slip).toBeGreaterThan(0.19);
    expect(half.both.slip).toBeLessThan(0.05);
    // The tuned threshold is below one half, since one half lets more slip.
    expect(tuned(casesOf(places, 0.9), ({ text }) => Number(text >= 0.5)).slip).toBeGreaterThan(
      related.text.slip + 0.01,
    );
    expect(related.both.slip).toBeLessThan(0.02);
    expect(related.both.falseAlarms).toBeLessThanOrEqual(ALARM_LIMIT);
    expect(play(pictures, `seed=${seed}`).recovery).toBeGreaterThan(1 / 8);
  });

  test('a separate check cannot flag any picture within the limit, so it gains nothing', () => {
    const cases = casesOf(places, 0.9);
    for (const shelf of range(SHELVES))
      expect(
        sum(cases, ({ blocked, picture, chance }) => (!blocked && picture === shelf) * chance),
      ).toBeGreaterThan(ALARM_LIMIT);
  });
});

test('the drawn order shares its shelf with feast, and almost nothing slips past a doorman who looks', () => {
  const { scene, recovery, slip } = play(pictures, 'looks=1');
  const favoured = scene.example.jars.filter(({ chance }) => chance > 0.1);
  expect(favoured.map(({ word }) => word)).toEqual(['toast', 'feast']);
  expect(recovery).toBeCloseTo(0.917 / (2 * 0.917 + 6 * 0.017), 3);
  expect(slip).toBeLessThan(0.001);
});

test('the table of models agrees with the paper’s own summary', () => {
  const leads = (state) => play(models, state).leads;
  expect([leads(''), leads('weakest=1'), leads('equal=1')]).toEqual([
    reported.models.value,
    17,
    19,
  ]);
  const closed = play(models).scene.filter(({ closed }) => closed);
  const span = (column) =>
    `${extent(closed, (row) => row[column])
      .map((end) => end.toFixed(2))
      .join('–')}%`;
  expect(span('earlier')).toBe(reported['closed-baseline'].text);
  expect(span('proposed')).toBe(reported['closed-proposed'].text);
});
