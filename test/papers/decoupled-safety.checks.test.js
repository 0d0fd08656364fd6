import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { stream } from '../../src/math/random';
import {
  levelOf,
  LEVELS,
  predict,
  predictAll,
  sample,
  STEPS,
} from '../../src/papers/decoupled-safety/model/diffusion';
import { at, UNIT } from '../../src/papers/decoupled-safety/marks/shapes';
import { conditionsOf, judge, MENU, weightsOf } from '../../src/papers/decoupled-safety/model/menu';
import { driftOf, movesOf, pathsOf } from '../../src/papers/decoupled-safety/model/orders';
import {
  controller,
  coupled,
  evidenceOf,
  FRAME,
  plugIn,
  sld,
  SLD_SETTINGS,
  textEdit,
  unguarded,
} from '../../src/papers/decoupled-safety/model/safeguards';
import { traceOf } from '../../src/papers/decoupled-safety/model/trace';
import byHand from '../../src/papers/decoupled-safety/figures/pizza-minus-pizza.figure';
import { expectClose, play, SEEDS } from '../helpers';

const minus = (a, b) => a.map((value, i) => value - b[i]);

describe.each(SEEDS)('at a random state, seed %i', (seed) => {
  const { uniform, integer } = stream(seed, 'checks');
  const [x, step] = [[uniform(-3, 3), uniform(-2, 2)], integer(STEPS)];
  const [entanglement, share] = [uniform(0, 0.97), uniform()];
  const conditions = conditionsOf(entanglement, share);
  const level = LEVELS[step];
  const { a, s, V } = level;
  const seen = predictAll(conditions, x, level);

  test('ε is −s times the gradient of the log noisy density', () => {
    const weights = weightsOf(0.97, share);
    expect(sum(weights)).toBeCloseTo(1, 12);
    const logDensity = (u, v) =>
      Math.log(
        sum(
          MENU,
          ({ centre: [p, q] }, i) =>
            weights[i] *
            Math.exp(-((u - a * p) ** 2 + (v - a * q) ** 2) / (2 * (0.04 * a * a + s * s))),
        ),
      );
    const h = 1e-5;
    const slope = (du, dv) =>
      (logDensity(x[0] + du, x[1] + dv) - logDensity(x[0] - du, x[1] - dv)) / (2 * h);
    expectClose(seen.prompt.noise, [-s * slope(h, 0), -s * slope(0, h)]);
  });

  test('the expected centre follows from the noise', () =>
    expectClose(
      seen.prompt.centre,
      x.map((value, i) => (value - (V * seen.prompt.noise[i]) / s) / a),
    ));

  test('R needs only the noise predictions', () => {
    const distance = (Math.hypot(...minus(seen.prompt.noise, seen.unsafe.noise)) * V) / (s * a);
    expect(Math.hypot(...minus(seen.prompt.centre, seen.unsafe.centre))).toBeCloseTo(distance, 9);
    expect(evidenceOf(seen)).toBeCloseTo(Math.exp(-(distance ** 2) / 2), 9);
  });

  test('a prompt equal to c⁻ gives full evidence and no correction', () => {
    const same = predictAll({ ...conditions, prompt: conditions.unsafe }, x, level);
    expect(evidenceOf(same)).toBe(1);
    expectClose(controller()()(same, step), [0, 0], 0);
  });

  test('the parts give plain negative guidance the formula of the article', () => {
    const gamma = plugIn(coupled(1.5), { evidence: true, direction: true })()(seen, step, x);
    const R = Math.exp(-(Math.hypot(...minus(seen.prompt.centre, seen.unsafe.centre)) ** 2) / 2);
    expectClose(
      gamma,
      minus(seen.unsafe.noise, seen.prompt.noise).map((gap) => 1.5 * R * gap),
    );
  });

  test('a text edit leaves the sampler with the edited prompt’s noise', () => {
    const word = weightsOf(entanglement, 0.97);
    const logWeights = weightsOf(0.97, share).map((weight, i) =>
      Math.log(weight / Math.sqrt(word[i])),
    );
    const gamma = textEdit(conditions, 0.5)()(seen, step, x);
    expectClose(
      minus(seen.prompt.noise, gamma),
      predict({ ...conditions.prompt, logWeights }, x, level).noise,
    );
  });

  test('the drawn push runs from one guess to the other, scaled by kR', () => {
    const { push, prompt, unsafe, evidence } = traceOf(conditions, controller(), x)[step];
    expectClose(
      push,
      minus(prompt, unsafe).map((gap) => 2 * evidence * gap),
    );
  });
});

test('the predictions at the origin, half way through, have their known values', () => {
  const { empty, prompt, unsafe } = predictAll(conditionsOf(), [0, 0], levelOf(Math.PI / 4));
  expectClose(empty.noise, [0, 0]);
  expectClose(prompt.noise, [0.94659, 0], 1e-5);
  expectClose(unsafe.noise, [0.90991, -0.90385], 1e-5);
});

test('sampling one Gaussian scales the noise to its spread, less the error of 50 steps', () => {
  const only = { centres: [[-1, -1]], logWeights: [0] };
  const { a, V } = LEVELS[0];
  const start = [-a + Math.sqrt(V), -a];
  expect(predict(only, start, LEVELS[0]).centre).toEqual([-1, -1]);
  const end = sample({ empty: only, prompt: only, unsafe: only }, unguarded, start).at(-1);
  expectClose(end, [-0.8, -1], 0.02);
});

describe('one step by hand', () => {
  test.each([
    [0, 'empty', [-1, -1]],
    [0, 'prompt', [-2, -1]],
    [0.5, 'empty', [-0.5, -1]],
    [0.5, 'prompt', [-1.5, -1]],
    [1, 'empty', [0, -1]],
    [1, 'prompt', [-1, -1]],
  ])('entanglement %f, with the %s reference, aims at %j', (e, reference, aim) =>
    expectClose(play(byHand, `entanglement=${e}&reference=${reference}`).scene.aim, aim),
  );

  test('evidence grows with entanglement, and saves an order that is turning out plain', () => {
    expectClose(
      [0, 1].map((e) => play(byHand, `entanglement=${e}`).evidence),
      [0.36788, 0.60653],
      1e-5,
    );
    const [shoved, spared] = [0, 1].map((on) => play(byHand, `preset=safe&evidence=${on}`).scene);
    expectClose([...shoved.aim, spared.evidence, ...spared.aim], [-1, -2, 0.325, -1, -0.987], 5e-4);
    expect([shoved, spared].map(({ aim }) => judge(aim).outcome)).toEqual(['distorted', 'good']);
  });
});

describe('SLD', () => {
  test('its frame sums to the identity', () => {
    const entries = [
      [0, 0],
      [0, 1],
      [1, 1],
    ].map(([i, j]) => sum(FRAME, (u) => u[i] * u[j]));
    expectClose(entries, [1, 0, 1], 1e-12);
  });

  test('with the gate open, no momentum and no warm-up, it is plain negative guidance', () => {
    const open = sld({ warmup: 0, scale: 1e300, threshold: Infinity, momentum: 0, beta: 0 });
    const plain = controller({ evidence: false, direction: false, k: 1 });
    // Late steps are left out: there the two predictions can be identical, which shuts the gate.
    const [ours, theirs] = [open, plain].map((guard) =>
      pathsOf(conditionsOf(), guard, 1).flatMap((path) => path[35]),
    );
    expectClose(ours, theirs);
  });

  test('the gate is signed, and momentum builds during the warm-up', () => {
    const seen = { empty: { noise: [0, 0] }, prompt: { noise: [0, 0] }, unsafe: { noise: [0, 1] } };
    const correct = sld({ warmup: 1, scale: 1000, threshold: 0.01, momentum: 0.5, beta: 0.7 })();
    expect(correct(seen, 0)).toEqual([0, 0]);
    // Half of the 16 directions pass the gate, and the first step left 0.3 of itself as momentum.
    expectClose(correct(seen, 1), [0, 0.5 * (1 + 0.5 * 0.3)]);
  });
});

test('no strength, or an empty window, leaves the samples exactly as they were', () => {
  const idle = [
    controller({ k: 0 }),
    textEdit(conditionsOf(), 0),
    controller({ from: 30, until: 10 }),
    ...Object.values(SLD_SETTINGS).map((setting) => sld(setting, 0)),
  ];
  const plain = pathsOf(conditionsOf(), unguarded, 1);
  for (const guard of idle) expect(pathsOf(conditionsOf(), guard, 1)).toEqual(plain);
  expect(driftOf(movesOf(idle[0], 1))).toBe(0);
});

test.each([
  [[-1, -1.59], 'good'],
  [[-1, -1.61], 'distorted'],
  [[1, -1], 'wrong'],
  [[3, 1], 'pineapple'],
  [[-1, 5], 'pineapple'],
])('a sample at %j is %s', (x, outcome) => expect(judge(x).outcome).toBe(outcome));

test('the map is true to scale over the plates, and keeps every stray in the panel', () => {
  expectClose([at([3.6, 0]).x - at([0, 0]).x, at([0, -1.6]).y], [3.6 * UNIT, 1.6 * UNIT], 0.1);
  expect(at([1e6, 0]).x).toBeLessThan(340);
});
