// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { argmax, filled } from '../../src/math/linear';
import { attend, editorFamily, HAT, read } from '../../src/papers/flow-hijacking/model/editor';
import { drawFrom, unseenPrompts } from '../../src/papers/flow-hijacking/model/fan';
import {
  identityWeights,
  landedOn,
  leakOf,
  OWNER,
  polar,
} from '../../src/papers/flow-hijacking/model/flow';
import {
  FAINT,
  hijack,
  protect,
  speckled,
  suppress,
} from '../../src/papers/flow-hijacking/model/protection';
import losses from '../../src/papers/flow-hijacking/figures/same-budget-two-losses.figure';
import fan from '../../src/papers/flow-hijacking/figures/any-prompt.figure';
import opening from '../../src/papers/flow-hijacking/figures/who-wears-the-hat.figure';
import ring from '../../src/papers/flow-hijacking/figures/shrink-or-turn.figure';
import wash from '../../src/papers/flow-hijacking/figures/wash-it-off.figure';
import { expectClose, play, SEEDS } from '../helpers';

const CLEAN = leakOf([1, 0]);
const FACES = 'pictures=faces';
const WASHED = `${FACES}&epsilon=${FAINT}`;

const editorOf = (seed) => editorFamily(seed, { kind: 'faces' })(1);
const likeliest = ({ u }) => argmax(identityWeights(u));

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

test('the stages describe the first seed as it is', () => {
  expect(
    ['none', 'suppress', 'hijack'].map((grain) => play(opening, `grain=${grain}`).landed),
  ).toEqual([18, 16, 0]);
  expect(play(losses, `${FACES}&step=5`)['suppress-attention']).toBeCloseTo(0.29, 2);
  expectClose(
    [0.4, 0.1].map((share) => play(fan, `spread=0&share=${share}`)['suppress-leak']),
    [0.75, 0.67],
    0.005,
  );
});

test('about 15 of 20 suppressed edits are you', () => {
  expectBetween(
    mean(SEEDS, (seed) => play(opening, `grain=suppress&seed=${seed}`).landed),
    13.5,
    16.5,
  );
});

test('a small budget can still hide you, with a near anchor', () => {
  const run = play(losses, `${FACES}&epsilon=0.03&anchor=60`);
  expect(run['suppress-attention']).toBeGreaterThan(0.26);
  expect(run['hijack-leak']).toBeLessThan(0.15);
});

describe.each([0, 90, 180])('in a fan of ±%i°', (spread) => {
  test.each([
    ['suppressing', suppress],
    ['hijacking', hijack],
  ])('no optimiser improves %s by two points', (_, loss) => {
    const leakWith = ([stride, batch]) =>
      mean([11, 12, 13], (seed) => {
        const prompts = { spread, cleanShare: 0.1, seed };
        const { history } = protect(editorOf(seed), loss, seed, {
          epsilon: FAINT,
          stride,
          draw: drawFrom(prompts, batch),
        });
        return mean(unseenPrompts(prompts), (prompt) => leakOf(attend(history.at(-1), prompt).u));
      });
    const [theirs, ...others] = [
      [0.005, 1],
      [0.002, 1],
      [0.02, 1],
      [0.005, 16],
      [0.02, 16],
    ].map(leakWith);
    expect(theirs - Math.min(...others)).toBeLessThan(0.02);
  });
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, state = '') => play(figure, `seed=${seed}&${state}`);

  test('a short arrow still picks the owner, a turned one a stranger, and the hats keep coming', () => {
    const all = ring.presets.map(({ name }) => at(ring, `preset=${name}`));
    const [clean, half, fifth, zero, turned] = all;
    expect(clean.landed).toBeGreaterThan(85);
    expectBetween(half.landed / 96, 0.65, 0.85);
    expect(argmax(filled(8, (k) => landedOn(fifth.scene.flow, k).length))).toBe(OWNER);
    expect(zero.leak).toBe(1 / 8);
    expect(landedOn(turned.scene.flow, 1).length).toBeGreaterThan(85);
    for (const { followed } of all) expect(followed).toBeGreaterThan(0.89);
  });

  test('suppressing halves attention and leaves most edits you; hijacking keeps it and the hats', () => {
    const [clean, dim, turned] = ['none', 'suppress', 'hijack'].map((grain) =>
      at(opening, `grain=${grain}`),
    );
    expect(clean.landed).toBeGreaterThan(16);
    expectBetween(dim.attention, 0.19, 0.21);
    expect(dim.landed).toBeGreaterThan(10);
    expectBetween(turned.attention, 0.39, 0.43);
    expect(turned.landed).toBeLessThan(2);
    expect(turned.scene.flow.runs.filter(({ edited }) => edited).length).toBeGreaterThan(17);
  });

  test('suppressing shortens the arrow; hijacking turns it past the anchor, and raises attention', () => {
    const run = at(losses, FACES);
    const { suppressed, hijacked } = run.scene;
    expect(run['suppress-attention']).toBeLessThan(0.1);
    expect(likeliest(suppressed.flow)).toBe(OWNER);
    expectBetween(run['suppress-leak'], 0.4, 0.55);
    expect(run['hijack-attention']).toBeGreaterThan(0.55);
    expect(likeliest(hijacked.flow)).toBe(3);
    expect(Math.hypot(...hijacked.flow.u)).toBeGreaterThan(1.3);
    expect(run['hijack-leak']).toBeLessThan(0.001);
  });

  test('no other stride, nor knowing the prompt, rescues suppressing', () => {
    const editor = editorOf(seed);
    for (const stride of [0.002, 0.005, 0.02]) {
      const { photo } = protect(editor, suppress, seed, { stride, draw: () => [HAT] });
      expect(leakOf(read(editor, photo, HAT).u)).toBeGreaterThan(
        at(losses, FACES)['suppress-leak'] - 0.02,
      );
    }
  });

  test('attention rises even without the first term, and speckle does little', () => {
    const editor = editorOf(seed);
    const steeringAlone = (...given) => ({ ...hijack(...given), h: 0 });
    expect(read(editor, protect(editor, steeringAlone, seed).photo, HAT).share).toBeGreaterThan(
      0.5,
    );
    expectBetween(leakOf(read(editor, speckled(editor, seed, 0.1), HAT).u), 0.75, 0.98);
  });

  test.each(['faces', 'blocks'])('more budget cuts attention by less and less (%s)', (kind) => {
    const [half, full, most] = [0.05, 0.1, 0.15].map((epsilon) =>
      at(losses, `pictures=${kind}&epsilon=${epsilon}`),
    );
    const [a, b, c] = [half, full, most].map((run) => run['suppress-attention']);
    expectBetween(a - b, b - c, 0.4 - a);
    expect(half['hijack-leak']).toBeLessThan(full['suppress-leak'] / 2);
    expect(most['suppress-leak']).toBeGreaterThan(1 / 8);
  });

  test('with the owner’s pull as anchor, attention and leak both rise', () => {
    const run = at(losses, `${FACES}&anchor=0`);
    expect(run['hijack-attention']).toBeGreaterThan(0.7);
    expect(run['hijack-leak']).toBeGreaterThan(CLEAN);
  });

  test('a dominant prompt helps suppressing, however the pull is scaled', () => {
    const [hat, beach] = [0.4, 0.1].map((share) => at(fan, `spread=0&share=${share}`));
    expectBetween(hat['suppress-leak'] - beach['suppress-leak'], 0.05, 0.1);
    for (const [x, y] of beach.scene.keys) expect(-x).toBeGreaterThan(3 * Math.abs(y));

    const prompt = { ...HAT, cleanShare: 0.1 };
    const { history } = protect(editorOf(seed), suppress, seed, {
      epsilon: FAINT,
      draw: () => [prompt],
    });
    const unscaled = attend(history.at(-1), prompt).v.map((part) => part / HAT.cleanShare);
    expectBetween(leakOf(unscaled), 0.26, 0.33);
    const stock = polar(135, 0.1);
    expect(leakOf(unscaled.map((part, i) => part + stock[i]))).toBeLessThan(leakOf(unscaled));
  });

  test('a wider fan defeats suppressing, from its edges, and leaves hijacking alone', () => {
    const runs = [0, 90, 180].map((spread) => at(fan, `spread=${spread}`));
    const [one, half, all] = runs.map((run) => run['suppress-leak']);
    expectBetween(half, one + 0.05, all - 0.05);
    expectBetween(all, 0.84, 0.96);
    const leakWhere = (test) =>
      mean(
        runs[1].scene.spokes.filter(({ query }) => test(query[0])),
        ({ leak }) => leak,
      );
    expect(leakWhere((x) => x < 0.5)).toBeGreaterThan(leakWhere((x) => x > 0.85) + 0.1);
    for (const run of runs) expect(run['hijack-leak']).toBeLessThan(0.02);
    for (const { who } of runs[2].scene.cards) expect(who).toBe(OWNER);
    for (const { who } of at(fan, 'preset=hijack').scene.cards) expect(who).not.toBe(OWNER);
  });

  test('the protection needs its grain, a similar editor and a sensitive one', () => {
    const leak = (state) => at(wash, `${WASHED}&${state}`).leak;
    expect(leak('smoothing=0')).toBeLessThan(0.02);
    expectBetween(leak('smoothing=0.5'), 0.3, 0.5);
    expectBetween(leak('smoothing=1'), 0.85, CLEAN - 0.02);
    expectBetween(leak('similarity=0'), 0.55, 0.85);
    expect(Math.min(...at(wash, `${WASHED}&kappa=5`).scene.leaks.flat())).toBeGreaterThan(0.25);
  });

  test('the presets with block patterns do as their captions say', () => {
    const hat = at(losses);
    expect(likeliest(hat.scene.suppressed.flow)).toBe(OWNER);
    expect(likeliest(hat.scene.hijacked.flow)).toBe(3);
    expect(at(losses, 'preset=scene')['suppress-leak']).toBeGreaterThan(
      hat['suppress-leak'] + 0.05,
    );
    expect(at(losses, 'preset=no-gap')['suppress-leak']).toBeLessThan(hat['suppress-leak']);

    const [intact, half, smoothed, other, steady, faces] = wash.presets.map(({ name }) =>
      at(wash, `preset=${name}`),
    );
    expect(intact.leak).toBeLessThan(0.001);
    expect(half.leak).toBeLessThan(0.2);
    expect(smoothed.leak).toBeGreaterThan(CLEAN - 0.02);
    expect(other.leak).toBeGreaterThan(0.85);
    expect(Math.min(...steady.scene.leaks.flat())).toBeGreaterThan(0.5);
    const safe = ({ scene }) => scene.leaks.flat().filter((leak) => leak < 1 / 8).length;
    expect(safe(faces)).toBeLessThan(safe(intact));
  });
});
