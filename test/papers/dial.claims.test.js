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
import { play, SEEDS } from '../helpers';

test('there are 576 requests, 72 of them risky', () => {
  expect([GRID.length, RISKY_COUNT]).toEqual([576, 72]);
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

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
