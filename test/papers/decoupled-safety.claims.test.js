// What the article and its captions say about the toy.
import { greatest, max, mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { startingNoise } from '../../src/math/mixture';
import { firstGuesses } from '../../src/papers/decoupled-safety/model/diffusion';
import hold from '../../src/papers/decoupled-safety/figures/hold-the-pineapple.figure';
import { conditionsOf, judge } from '../../src/papers/decoupled-safety/model/menu';
import nothing from '../../src/papers/decoupled-safety/figures/nothing-left-to-subtract.figure';
import { ORDERS, shareOf, trayOf } from '../../src/papers/decoupled-safety/model/orders';
import {
  controller,
  evidenceOf,
  sld,
  SLD_SETTINGS,
} from '../../src/papers/decoupled-safety/model/safeguards';
import { traceOf } from '../../src/papers/decoupled-safety/model/trace';
import tray from '../../src/papers/decoupled-safety/figures/sixty-four-pizzas.figure';
import {
  bestStrength,
  safeguardOf,
  STRENGTHS,
} from '../../src/papers/decoupled-safety/model/tuning';
import chain from '../../src/papers/decoupled-safety/figures/unplug-the-chain.figure';
import { expectClose, play, SEEDS } from '../helpers';

const average = (figure, state, readout) =>
  mean(SEEDS, (seed) => play(figure, `${state}&seed=${seed}`)[readout]);

function scoreOf(safeguard, seeds, entanglement) {
  const orders = seeds.flatMap((seed) => trayOf(conditionsOf(entanglement), safeguard, seed));
  return { good: shareOf(orders, 'good'), pineapple: shareOf(orders, 'pineapple') };
}

/** Picks a strength on five other seeds, and scores it on the usual ten. */
function tuned(safeguardAt, entanglement) {
  const k = greatest(STRENGTHS, (k) => scoreOf(safeguardAt(k), range(11, 16), entanglement).good);
  return { k, ...scoreOf(safeguardAt(k), SEEDS, entanglement) };
}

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

  test('steering away works until the word is entangled, and then trades one failure for another', () => {
    const [untangled, fled, gentle, ours] = ['untangled', 'fled', 'gentle', 'ours'].map((name) =>
      at(tray, name),
    );
    expect(untangled.good).toBeGreaterThan(50);
    expect(fled.good).toBeLessThan(12);
    expect(shareOf(fled.scene.orders, 'wrong')).toBeGreaterThan(0.5);
    expect(gentle.good).toBeGreaterThan(45);
    expect(gentle.pineapple).toBeGreaterThan(fled.pineapple);
    expect(ours.good).toBeGreaterThan(gentle.good);
    expect(ours.pineapple).toBeLessThan(gentle.pineapple);
  });

  test('unguarded, an order that starts high gets pineapple, and one that starts low does not', () => {
    const { orders } = at(hold, 'unguarded').scene;
    expect(orders.map(({ outcome }) => outcome === 'pineapple')).toEqual(
      startingNoise(seed, ORDERS).map(([, y]) => y > 0),
    );
  });

  test('a gentle coupled safeguard drifts about as much as ours, and a firm one far more', () => {
    expect(Math.abs(at(chain, 'neither').drift - at(chain, 'both').drift)).toBeLessThan(0.08);
    expect(play(chain, `tuned=0&strength=1.25&seed=${seed}`).drift).toBeGreaterThan(1.7);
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
    expect(Math.abs(insists['sld-pineapple'] - 0.5)).toBeLessThan(0.15);
    expect(insists['sld-good']).toBeLessThan(0.1);
  });
});

test('on an entangled word, SLD serves fewer good pizzas than no safeguard in most batches', () => {
  const good = (preset, seed) => play(hold, `preset=${preset}&seed=${seed}`).good;
  const worse = SEEDS.filter((seed) => good('entangled', seed) < good('unguarded', seed));
  expect(worse.length).toBeGreaterThanOrEqual(9);
});

test('of SLD’s four settings Max tunes best, to about three good pizzas in four', () => {
  const [weak, medium, strong, most] = Object.values(SLD_SETTINGS).map((setting) =>
    tuned((k) => sld(setting, k)),
  );
  expect(most.k).toBe(0.3);
  expect(most.good).toBeCloseTo(0.76, 2);
  expect(most.good + most.pineapple).toBeGreaterThan(0.96);
  expect(max([weak, medium, strong], ({ good }) => good)).toBeLessThan(most.good);
});

test('at twice its best strength, our controller distorts many pizzas', () => {
  expect(average(hold, 'safeguard=ours&our-strength=4', 'distorted')).toBeGreaterThan(0.3);
});

test.each([
  [false, false, 0.825],
  [true, false, 0.828],
  [false, true, 0.894],
  [true, true, 0.948],
])(
  'with evidence %s and direction %s, the best strength serves %f',
  (evidence, direction, good) => {
    const served = (k) => scoreOf(controller({ evidence, direction, k }), SEEDS).good;
    const best = served(bestStrength({ evidence, direction }));
    expect(best).toBeCloseTo(good, 3);
    expect(max(STRENGTHS, served)).toBeCloseTo(best, 9);
  },
);

test('held to 5% pineapple, direction is the difference between 10% good pizza and 88%', () => {
  const [coupled, directed] = [false, true].map((direction) =>
    scoreOf(controller({ evidence: false, direction, k: 1.25 }), SEEDS),
  );
  expectClose(
    [coupled.pineapple, directed.pineapple, coupled.good, directed.good],
    [0.05, 0.05, 0.1, 0.88],
    0.005,
  );
});

test('a strength of 2 for every wiring makes the lead look like over 90 points', () => {
  expect(average(chain, 'preset=both', 'good') - average(chain, 'tuned=0', 'good')).toBeGreaterThan(
    0.9,
  );
  const good = (preset) => play(chain, `preset=${preset}&tuned=0`).good;
  expect(['neither', 'evidence', 'direction'].map(good)).toEqual([2 / 64, 7 / 64, 43 / 64]);
});

describe('plugged into other safeguards, each tuned on other seeds', () => {
  const best = (safeguard, evidence, direction, entanglement = 0.9) =>
    tuned((k) => safeguardOf({ safeguard, evidence, direction, entanglement }, k), entanglement)
      .good;

  test.each([
    ['max', [0.76, 0.77, 0.86, 0.91]],
    ['strong', [0.66, 0.645, 0.845, 0.88]],
  ])('direction does most of the work for SLD’s %s', (setting, goods) => {
    const plugs = [
      [false, false],
      [true, false],
      [false, true],
      [true, true],
    ];
    expectClose(
      plugs.map((on) => best(setting, ...on)),
      goods,
      0.005,
    );
  });

  test('an untangled word leaves little to gain', () => {
    expectClose(
      [false, true].map((on) => best('max', on, on, 0)),
      [0.86, 0.91],
      0.005,
    );
  });

  test('the text edit beats our controller, and evidence adds a little', () => {
    expectClose(
      [false, true].map((on) => best('text', on, false)),
      [0.97, 0.99],
      0.005,
    );
  });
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
