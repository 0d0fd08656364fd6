// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { argmax, filled } from '../../src/math/linear';
import { editorFamily, promptsOf, read } from '../../src/papers/flow-hijacking/model/editor';
import {
  identityWeights,
  landedOn,
  leakOf,
  OWNER,
  polar,
} from '../../src/papers/flow-hijacking/model/flow';
import { hijack, protect, speckled } from '../../src/papers/flow-hijacking/model/protection';
import losses from '../../src/papers/flow-hijacking/figures/same-budget-two-losses.figure';
import lead from '../../src/papers/flow-hijacking/figures/shrink-or-turn.figure';
import wash from '../../src/papers/flow-hijacking/figures/wash-it-off.figure';
import { play, SEEDS } from '../helpers';

const CLEAN = leakOf([1, 0]);
const HAT = promptsOf(60).attribute;

function expectBetween(value, low, high) {
  expect(value).toBeGreaterThan(low);
  expect(value).toBeLessThan(high);
}

test('for the same movement of the tip, turning leaks less than shrinking', () => {
  const moved = (angle) => Math.hypot(polar(angle)[0] - 1, polar(angle)[1]);
  expect(moved(45)).toBeCloseTo(0.8, 1);
  for (let angle = 15; angle <= 60; angle++)
    expect(leakOf(polar(angle))).toBeLessThan(leakOf([1 - moved(angle), 0]));
  expect(CLEAN).toBeCloseTo(0.94, 2);
});

test('half smoothed leaks roughly 15%, and three quarters smoothed about two in three', () => {
  const average = (state) => mean(SEEDS, (seed) => play(wash, `${state}&seed=${seed}`).leak);
  expectBetween(average('smoothing=0.5'), 0.11, 0.19);
  expectBetween(average('smoothing=0.75'), 0.62, 0.72);
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, state = '') => play(figure, `seed=${seed}&${state}`);

  test('a short arrow still picks the owner, a turned one a stranger, and the hats keep coming', () => {
    const all = lead.presets.map(({ name }) => at(lead, `preset=${name}`));
    const [clean, half, fifth, zero, turned] = all;
    expect(clean.landed).toBeGreaterThan(85);
    expectBetween(half.landed / 96, 0.65, 0.85);
    expect(argmax(filled(8, (k) => landedOn(fifth.scene.flow, k).length))).toBe(OWNER);
    expect(zero.leak).toBe(1 / 8);
    expect(landedOn(turned.scene.flow, 1).length).toBeGreaterThan(85);
    for (const { followed } of all) expect(followed).toBeGreaterThan(0.89);
  });

  test('suppressing shortens the arrow, and hijacking turns it and raises attention to about half', () => {
    const run = at(losses);
    const [short, turned] = [run.scene.suppressed.flow.u, run.scene.hijacked.flow.u];
    expect(run.scene.cleanShare).toBe(0.4);
    expect(run['suppress-attention']).toBeLessThan(0.15);
    expect(Math.hypot(...short)).toBeLessThan(0.4);
    expect(argmax(identityWeights(short))).toBe(OWNER);
    expect(run['suppress-leak']).toBeGreaterThan(0.5);
    expectBetween(run['hijack-attention'], 0.47, 0.55);
    expect(argmax(identityWeights(turned))).toBe(3);
    expect(run['hijack-leak']).toBeLessThan(0.001);
  });

  test('attention rises even without the first term, and speckle does next to nothing', () => {
    const editor = editorFamily(seed)(1);
    const steeringAlone = (...given) => ({ ...hijack(...given), h: 0 });
    expect(read(editor, protect(editor, steeringAlone, seed).photo, HAT).share).toBeGreaterThan(
      0.47,
    );
    expectBetween(leakOf(read(editor, speckled(editor, seed, 0.1), HAT).u), 0.87, 0.98);
  });

  test('more budget cuts attention by less and less, and sends the hijacked arrow past the anchor', () => {
    const [half, full, most] = [0.05, 0.1, 0.15].map((epsilon) => at(losses, `epsilon=${epsilon}`));
    const [a, b, c] = [half, full, most].map((run) => run['suppress-attention']);
    expectBetween(a - b, b - c, 0.4 - a);
    expect(half['hijack-leak']).toBeLessThan(full['suppress-leak'] / 2);
    expect(most['suppress-leak']).toBeGreaterThan(1 / 8);
    expect(Math.hypot(...most.scene.hijacked.flow.u)).toBeGreaterThan(1.5);
    expect(argmax(identityWeights(most.scene.hijacked.flow.u))).toBe(3);
  });

  test('only the gap between the prompts makes suppressing worse on the beach', () => {
    const beach = at(losses, 'preset=scene');
    expect(beach.scene.cleanShare).toBe(0.1);
    expect(beach['suppress-leak']).toBeGreaterThan(at(losses)['suppress-leak'] + 0.05);
    for (const hat of [at(losses), at(losses, 'theta=0')])
      expect(at(losses, 'preset=no-gap')['suppress-leak']).toBeLessThan(hat['suppress-leak']);
  });

  test('with the owner as anchor, attention and leak both rise', () => {
    const run = at(losses, 'anchor=0');
    expect(run['hijack-attention']).toBeGreaterThan(0.7);
    expect(run['hijack-leak']).toBeGreaterThan(CLEAN);
  });

  test('the protection needs its grain, a similar editor and a sensitive one', () => {
    const [intact, half, smoothed, other, steady] = wash.presets.map(({ name }) =>
      at(wash, `preset=${name}`),
    );
    expect(intact.leak).toBeLessThan(0.001);
    expect(half.leak).toBeLessThan(0.2);
    expect(argmax(identityWeights(half.scene.flow.u))).toBe(1);
    expect(smoothed.leak).toBeGreaterThan(CLEAN - 0.02);
    expect(other.leak).toBeGreaterThan(0.85);
    expect(Math.min(...steady.scene.leaks.flat())).toBeGreaterThan(0.5);
    expect(Math.abs(at(wash, 'smoothing=0.3&similarity=0.7').leak - half.leak)).toBeLessThan(0.12);
  });
});
