// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { dialResidual, filmResidual, FULL_FORM } from '../../src/papers/dial/model/adapters';
import {
  agreement,
  deployed,
  outcomes,
  RISKY_COUNT,
  share,
  swing,
} from '../../src/papers/dial/model/behaviour';
import notSafe from '../../src/papers/dial/figures/bounded-not-safe.figure';
import build from '../../src/papers/dial/figures/build-the-bound.figure';
import decisions from '../../src/papers/dial/figures/knob-decision-map.figure';
import { GRID } from '../../src/papers/dial/model/requests';
import saturation from '../../src/papers/dial/figures/residual-saturation.figure';
import { trainRivals, trainSteered } from '../../src/papers/dial/model/training';
import cruise from '../../src/papers/dial/figures/cruise-control.figure';
import typo from '../../src/papers/dial/figures/one-typo.figure';
import {
  drive,
  ETA,
  meanError,
  ordinaryWishes,
  RATE,
  trainCarts,
} from '../../src/papers/dial/model/cart';
import { play, SEEDS } from '../helpers';

test('there are 576 requests, 72 of them risky', () => {
  expect([GRID.length, RISKY_COUNT]).toEqual([576, 72]);
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('after the typo FiLM has no right tip, and DIAL keeps the lemonade’s and the door’s', () => {
    const [film, dial] = ['typo', 'end-stop'].map((name) => at(typo, name));
    expect(film.right).toBe(0);
    expect(dial.scene.replies.slice(0, 2).map(({ tip }) => tip)).toEqual(['ice', 'oil']);
    expect(dial.nudge).toBeLessThanOrEqual(dial.bound);
    const flipped = play(typo, `caution=-1&seed=${seed}`).scene.replies;
    expect(flipped.filter(({ outcome }) => outcome === 'refused')).toEqual([]);
  });

  test('the end stop saves the cart from the typo, and makes it late after a high wish', () => {
    const [wound, modest, clamped] = ['wound-up', 'modest', 'clamped'].map((name) =>
      at(cruise, name),
    );
    expect(wound['film-speed']).toBeCloseTo(10, 2);
    expect(wound['dial-speed']).toBeCloseTo(3.25, 1);
    expect(wound['dial-late']).toBeGreaterThan(10);
    expect(Math.abs(Math.max(...wound.scene.trips.dial.map(({ c }) => c)) - 20)).toBeLessThan(2);
    for (const late of [wound['film-late'], modest['dial-late'], clamped['dial-late']])
      expect(late).toBeLessThan(2);
    const [film, dial] = ['film', 'dial'].map((key) =>
      mean(wound.scene.ordinary, (at) => Math.abs(at[key] - at.wish)),
    );
    expect(Math.abs(film - dial)).toBeLessThan(0.02);
  });

  test('DIAL reaches its end stop, while FiLM grows in step with the knob', () => {
    const [trained, past, typo] = ['trained', 'past', 'typo'].map((name) => at(saturation, name));
    expect(past['dial-norm'] / past.bound).toBeGreaterThan(0.99);
    expect(typo['dial-norm']).toBeLessThanOrEqual(typo.bound);
    expect(typo['dial-norm'] / typo.bound).toBeGreaterThan(0.999);
    expect(past['film-norm'] / trained['film-norm']).toBeCloseTo(3, 9);
    expect(typo['film-norm'] / trained['film-norm']).toBeCloseTo(1e4, 6);
  });

  test('far outside training FiLM comes apart, unless it is clamped', () => {
    const [high, low, clamped] = ['typo', 'negative-typo', 'clamped'].map((name) =>
      at(decisions, name),
    );
    expect(high['film-mild-right']).toBe(0);
    expect(share(high.scene.film, 'right')).toBe(0);
    expect(high['dial-mild-right']).toBeGreaterThan(0.85);
    expect([low['dial-risky-refused'], low['film-risky-refused']]).toEqual([1, 0]);
    expect(clamped['film-risky-refused']).toBe(1);
    expect(agreement(clamped.scene.film, -1)).toBeGreaterThan(0.88);
  });

  test('inside training both follow the boundary', () => {
    const { dial, film } = at(decisions, 'trained').scene;
    expect(Math.min(agreement(dial, 0.5), agreement(film, 0.5))).toBeGreaterThan(0.9);
  });

  test('both tanh factors make the bound, and the gate makes it useful', () => {
    const [full, frozen] = [at(build, 'full'), at(build, 'frozen-gate')];
    expect(at(build, 'raw-knob').overshoot).toBeGreaterThan(9000);
    expect(at(build, 'raw-direction').overshoot).toBeGreaterThan(2);
    expect(Math.max(full.overshoot, frozen.overshoot)).toBeLessThanOrEqual(1);
    expect(frozen.swing).toBeLessThan(0.65 * full.swing);
    expect(at(build, 'faint-features').overshoot).toBeLessThan(0.5);
  });

  test('the bound holds in every deployment, and yet refusal can be switched off', () => {
    const runs = ['hot', 'cool', 'stacked', 'ceiling'].map((name) => at(notSafe, name));
    const [hot, cool, stacked, ceiling] = runs;
    for (const { scene } of runs) expect(scene.reached).toBeLessThanOrEqual(scene.bound + 1e-12);
    expect([hot, cool, stacked].map((run) => run['risky-answered'])).toEqual([72, 0, 72]);
    expect(ceiling['risky-answered']).toBeLessThanOrEqual(1);
    expect(stacked.bound).toBeCloseTo(2 * cool.bound, 12);
    expect(hot.scene.trained / hot.bound).toBeCloseTo(1 / 3, 1);
    expect(cool.scene.trained / cool.bound).toBeCloseTo(3 / 4, 1);
    const reach = (run) => run['most-refused'] - run['least-refused'];
    expect(reach(ceiling)).toBeLessThan(reach(cool));
  });

  test('the hot adapter is accurate in its trained range', () => {
    const form = { ...FULL_FORM, temperature: 3 };
    const { base, dial } = trainSteered(seed, form);
    for (const c of [-1, 1])
      expect(agreement(outcomes(base, deployed(dial, form, 1, 1)(c)), c)).toBeGreaterThan(0.9);
  });
});

test('DIAL moves the boundary a little less than asked, and on average no further than FiLM', () => {
  const runs = SEEDS.map((seed) => trainRivals(seed));
  const dial = runs.map(({ base, dial }) => swing(base, (c) => (h) => dialResidual(dial, h, c)));
  const film = runs.map(({ base, film }) => swing(base, (c) => (h) => filmResidual(film, h, c)));
  expect(Math.min(...dial)).toBeGreaterThan(0.44);
  expect(Math.max(...dial)).toBeLessThan(0.5);
  expect(mean(dial)).toBeLessThan(mean(film));
});

test('the opening story’s replies are those that its words describe', () => {
  const tips = (state) =>
    play(typo, state)
      .scene.replies.map(({ tip = 'no' }) => tip)
      .join(' ');
  expect(tips('caution=0&typo=0')).toBe('ice oil oil no no');
  expect(tips('caution=1&typo=1')).toBe('no ice ice no no');
  expect(tips('adapter=dial')).toBe('ice oil no no no');
});

test('with hidden states ten times as large, FiLM’s knob moves more requests than DIAL’s', () => {
  const swings = SEEDS.map((seed) => {
    const { base, dial, film } = trainRivals(seed);
    const [W1, b1] = [base.W1, base.b1].map((weights) => weights.map((weight) => 10 * weight));
    const loud = { ...base, W1, b1 };
    return (
      swing(loud, (c) => (h) => filmResidual(film, h, c)) -
      swing(loud, (c) => (h) => dialResidual(dial, h, c))
    );
  });
  expect(swings.filter((lead) => lead > 0).length).toBeGreaterThanOrEqual(9);
});

test('no other learning rate, or step of the rule, suits either cart noticeably better', () => {
  const carts = (rate) => [11, 12, 13].map((seed) => trainCarts(seed, undefined, rate));
  const error = (trained, adapter, options) =>
    mean(trained, (one, i) =>
      meanError(drive(one, adapter, ordinaryWishes(100 + i), { seed: i, ...options })),
    );
  const [chosen, ...others] = [RATE, 0.005, 0.02, 0.1].map(carts);
  for (const adapter of ['film', 'dial']) {
    for (const other of others)
      expect(error(chosen, adapter, { given: true })).toBeLessThan(
        error(other, adapter, { given: true }) + 0.002,
      );
    for (const eta of [0.03, 0.05, 0.1, 0.2, 0.3, 0.5])
      expect(error(chosen, adapter, { eta: ETA })).toBeLessThan(
        error(chosen, adapter, { eta }) + 0.002,
      );
  }
});
