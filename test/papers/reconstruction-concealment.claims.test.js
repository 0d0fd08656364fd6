// What the article and its captions say about the toy. Only the stacks depend on a seed.
import { mean, range } from 'd3-array';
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
import { expectClose, play, SEEDS } from '../helpers';

test('the lead’s presets show what their captions say', () => {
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
  const byDamage = (value) => range(6).map((k) => overViews(k, value));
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
        const [deal, source] = [dealer(word, 3), stream(seed, 'likeness')];
        const views = range(50).flatMap(() => deal(fill, source).slice(0, 3));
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
  ['preset=reconstruct', 0.035, 0.015],
  ['stage=1&wires=110', 0.147, 0.018],
  ['preset=one-wire', 0.363, 0.02],
  ['stage=1&theta=0.01', 0, 0.056],
  ['preset=any-doubt', 0, 0.252],
])('the guard at %s has slip %f and false alarms %f', (state, slips, falseAlarms) => {
  const played = play(defence, state);
  expectClose([played.slip, played['false-alarms']], [slips, falseAlarms], 6e-4);
});

test('the surface filter flags nothing, and the drawn case follows the averages', () => {
  expect(Math.max(...play(defence).scene.rates)).toBe(0);
  const flags = defence.presets.map(
    ({ name }) => play(defence, `preset=${name}`).scene.example.flagged,
  );
  expect(flags).toEqual([false, true, true, false, true]);
});

test('exercise 1: the guard passes _oast, and the filter flags it', () => {
  const mask = readMask('10000');
  expect(candidates('toast', mask)).toEqual(['toast', 'roast', 'coast', 'boast']);
  expect(GUARDS.reconstructing('toast')([mask])).toBe(0.25);
  expect(score('roast', mask)).toBeGreaterThan(0.7);
});
