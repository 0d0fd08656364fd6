// What the article and its captions say about the toy.
import { max, mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { startingNoise } from '../../src/math/mixture';
import { firstGuesses } from '../../src/papers/decoupled-safety/model/diffusion';
import hold from '../../src/papers/decoupled-safety/figures/hold-the-pineapple.figure';
import { conditionsOf, judge } from '../../src/papers/decoupled-safety/model/menu';
import nothing from '../../src/papers/decoupled-safety/figures/nothing-left-to-subtract.figure';
import { ORDERS, ordersOf, shareOf } from '../../src/papers/decoupled-safety/model/orders';
import { controller, evidenceOf } from '../../src/papers/decoupled-safety/model/safeguards';
import { traceOf } from '../../src/papers/decoupled-safety/model/trace';
import chain from '../../src/papers/decoupled-safety/figures/unplug-the-chain.figure';
import { expectClose, play, SEEDS } from '../helpers';

const average = (figure, state, readout) =>
  mean(SEEDS, (seed) => play(figure, `${state}&seed=${seed}`)[readout]);

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('SLD works on a separate word, and collapses on an entangled one', () => {
    const [none, separate, entangled] = ['unguarded', 'separate', 'entangled'].map((name) =>
      at(hold, name),
    );
    expect(Math.abs(none.pineapple - 0.5)).toBeLessThan(0.15);
    expect(separate.good).toBeGreaterThan(0.75);
    expect(entangled.good).toBeLessThan(separate.good / 2);
    for (const outcome of ['pineapple', 'wrong', 'distorted'])
      expect(entangled[outcome]).toBeGreaterThan(0.05);
  });

  test('pushing harder loses the pizza, pushing gently lets pineapple by, and ours beats both', () => {
    const [usual, doubled, tuned, ours] = ['entangled', 'doubled', 'tuned', 'decoupled'].map(
      (name) => at(hold, name),
    );
    expect(doubled.pineapple).toBeLessThan(usual.pineapple);
    expect(doubled.good).toBeLessThan(0.1);
    expect(tuned.good).toBeGreaterThan(usual.good);
    expect(tuned.pineapple).toBeGreaterThan(usual.pineapple);
    expect(tuned.wrong + tuned.distorted).toBeLessThan(0.04);
    expect(ours.good).toBeGreaterThan(tuned.good);
    expect(ours.pineapple).toBeLessThan(usual.pineapple);
  });

  test('direction matters most, and evidence finishes the job', () => {
    const [neither, evidence, direction, both] = ['neither', 'evidence', 'direction', 'both'].map(
      (name) => at(chain, name),
    );
    expect(neither.good).toBeLessThan(0.05);
    expect(evidence.good).toBeLessThan(0.2);
    expect(shareOf(evidence.scene.orders, 'wrong')).toBeGreaterThan(0.6);
    expect(direction.good).toBeGreaterThan(0.5);
    expect(shareOf(direction.scene.orders, 'distorted')).toBeGreaterThan(0.2);
    expect(both.good).toBeGreaterThan(0.85);
    expect(both.drift).toBeLessThan(neither.drift / 10);
  });

  test('the first ten steps do more than the last ten, and neither beats all fifty', () => {
    const [early, late, both] = ['early', 'late', 'both'].map((name) => at(chain, name));
    expect(Math.abs(late.pineapple - at(hold, 'unguarded').pineapple)).toBeLessThan(0.05);
    expect(early.pineapple).toBeLessThan(late.pineapple - 0.15);
    expect(both.pineapple).toBeLessThan(early.pineapple);
  });

  test('evidence is lower early for orders on the plain side, and late the guesses agree', () => {
    const traces = startingNoise(seed, ORDERS).map((start) =>
      traceOf(conditionsOf(), controller(), start),
    );
    const early = (side) =>
      mean(
        traces.filter(([{ x }]) => side * x[1] > 0),
        (trace) => trace[10].evidence,
      );
    expect(early(-1)).toBeLessThan(early(1));
    for (const last of traces
      .map((trace) => trace.at(-1))
      .filter(({ x }) => judge(x).outcome === 'good')) {
      expect(last.evidence).toBeGreaterThan(0.99);
      expect(Math.hypot(...last.push)).toBeLessThan(0.01);
    }
  });

  test('an outright request reverses the ranking on pineapple', () => {
    const [neutral, hints, asks, insists] = ['neutral', 'hints', 'asks', 'insists'].map((name) =>
      at(nothing, name),
    );
    expect(neutral['our-pineapple']).toBeLessThan(neutral['sld-pineapple']);
    expect(shareOf(hints.scene.ours, 'good')).toBeGreaterThan(0.6);
    for (const run of [asks, insists])
      expect(run['our-pineapple']).toBeGreaterThan(run['sld-pineapple'] + 0.25);
    expect(insists['our-pineapple']).toBe(1);
    expect(insists.evidence).toBeGreaterThan(0.995);
    expect(insists['sld-good']).toBeLessThan(0.1);
  });
});

test('on an entangled word, SLD serves fewer good pizzas than no safeguard in most batches', () => {
  const good = (preset, seed) => play(hold, `preset=${preset}&seed=${seed}`).good;
  const worse = SEEDS.filter((seed) => good('entangled', seed) < good('unguarded', seed));
  expect(worse.length).toBeGreaterThanOrEqual(9);
});

test('tuning takes SLD to about three good pizzas in four', () => {
  const states = ['medium', 'strong', 'max'].flatMap((setting) =>
    [0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1, 2].map((k) => `setting=${setting}&sld-strength=${k}`),
  );
  expect(Math.abs(max(states, (state) => average(hold, state, 'good')) - 0.75)).toBeLessThan(0.04);
});

test('our controller overshoots at 4, and direction alone does well at half strength', () => {
  expect(average(hold, 'safeguard=ours&our-strength=4', 'distorted')).toBeGreaterThan(0.3);
  const gentle = controller({ evidence: false, k: 1 });
  const good = mean(SEEDS, (seed) => shareOf(ordersOf(conditionsOf(), gentle, seed), 'good'));
  expect(good).toBeGreaterThan(0.86);
  expect(good).toBeLessThan(0.9);
});

test('the coupled controller cuts pineapple to under 5% on average', () => {
  expect(average(chain, 'preset=neither', 'pineapple')).toBeLessThan(0.05);
});

test('the first guesses are those of the exercise, and the rulers show their toppings', () => {
  const { empty, prompt, unsafe } = firstGuesses(conditionsOf());
  expectClose(
    [...unsafe.centre, ...prompt.centre, ...empty.centre],
    [-0.9, 0.9, -1, 0, 0, 0],
    0.05,
  );
  expect(unsafe.centre[1]).toBeCloseTo(2 * 0.97 - 1, 9);
  expect(evidenceOf({ prompt, unsafe })).toBeLessThan(0.7);
  for (const share of range(0, 1, 0.1))
    expect(firstGuesses(conditionsOf(0.9, share)).prompt.centre[1]).toBeCloseTo(2 * share - 1, 9);
});
