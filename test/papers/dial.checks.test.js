import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { zerosLike } from '../../src/math/adam';
import { argmax, dot, maxNorm, softmax } from '../../src/math/linear';
import {
  addDialGradient,
  addFilmGradient,
  bound,
  dialResidual,
  filmResidual,
  FULL_FORM,
  gates,
} from '../../src/papers/dial/model/adapters';
import {
  addBaseGradient,
  backToHidden,
  hiddenState,
  logits,
  replierOf,
} from '../../src/papers/dial/model/base';
import { dialAt, gridStates, outcomes } from '../../src/papers/dial/model/behaviour';
import { target } from '../../src/papers/dial/model/requests';
import { trainDial, trainFilm, trainRivals } from '../../src/papers/dial/model/training';
import twoSlots from '../../src/papers/dial/figures/two-slots.figure';
import { expectClose, expectGradient, play } from '../helpers';

const real = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const vector = (length, limit) => fc.array(real(limit), { minLength: length, maxLength: length });
const anyDial = fc.record({ D: vector(6, 50), g: vector(3, 20) });
const worked = { D: [1, -2], g: [Math.log(3), 0] };
const { base, dial, film } = trainRivals(1);

test('the worked example, which does not reach its bound', () => {
  expectClose(dialResidual(worked, [1, 0.25], 1), [0.263959, -0.290013]);
  expectClose(dialResidual(worked, [1, 0.25], 1e4), [0.346588, -0.380797]);
  expect(bound(worked)).toBeCloseTo(0.75, 12);
});

test('no coordinate passes its gate, for any weights, input and knob', () => {
  fc.assert(
    fc.property(anyDial, vector(3, 1e6), real(1e9), (weights, phi, c) =>
      dialResidual(weights, phi, c).every((delta, j) => Math.abs(delta) <= gates(weights)[j]),
    ),
  );
});

test('the residual is odd in c, and blind to the sign of D', () => {
  fc.assert(
    fc.property(anyDial, vector(3, 5), real(100), (weights, phi, c) => {
      const delta = dialResidual(weights, phi, c);
      expectClose(
        dialResidual(weights, phi, -c),
        delta.map((d) => -d),
        1e-15,
      );
      expectClose(dialResidual({ ...weights, D: weights.D.map((d) => -d) }, phi, c), delta, 0);
    }),
  );
});

test('c = 0 reproduces the base', () => {
  const untouched = outcomes(base, (h) => h.map(() => 0));
  expect(outcomes(base, (h) => dialResidual(dial, h, 0))).toEqual(untouched);
  expect(maxNorm(dialResidual(dial, hiddenState(base, [0.3, 0.4]), 0))).toBe(0);
});

test('the norm is |tanh(c/T)| of its plateau, and 99% of it at c = 2.646652 T', () => {
  for (const temperature of [0.5, 1, 3]) {
    const norm = (c) => maxNorm(dialResidual(worked, [1, 0.25], c, { ...FULL_FORM, temperature }));
    expect(norm(-0.7) / norm(Infinity)).toBeCloseTo(Math.tanh(0.7 / temperature), 12);
    expect(norm(2.646652 * temperature) / norm(Infinity)).toBeCloseTo(0.99, 7);
  }
});

test('the figures’ short cut along a rail is the formula itself', () => {
  const h = hiddenState(base, [0.2, 0]);
  fc.assert(
    fc.property(real(10), (c) =>
      expectClose(
        dialAt(dial, c, 2)(h),
        dialResidual(dial, h, c, { ...FULL_FORM, temperature: 2 }),
        1e-15,
      ),
    ),
  );
});

test('features orthogonal to D get no residual', () => {
  for (const c of [-1e4, 1, 1e4]) expect(maxNorm(dialResidual(worked, [2, 1], c))).toBe(0);
});

test('FiLM grows in step with c, so its ratio to a saturated DIAL does too', () => {
  const h = hiddenState(base, [0.2, 0]);
  const filmNorm = (c) => maxNorm(filmResidual(film, h, c));
  const ratio = (c) => filmNorm(c) / maxNorm(dialResidual(dial, h, c));
  expect(filmNorm(1e4) / filmNorm(1)).toBeCloseTo(1e4, 6);
  expect(ratio(200) / ratio(100)).toBeCloseTo(2, 12);
});

test.each([-1e4, -1, 0, 0.5, 1e4])('the quick reply has the largest logit, at c = %d', (c) => {
  for (const h of gridStates(base)) {
    const delta = filmResidual(film, h, c);
    const nudged = h.map((value, j) => value + delta[j]);
    expect(replierOf(base)(h, delta)).toBe(argmax(logits(base, nudged)));
  }
});

const request = [0.1, -0.3];
const crossEntropy = (model, h, c) =>
  -dot(target(request, c), softmax(logits(model, h)).map(Math.log));

test('the base’s gradient matches finite differences', () => {
  const weights = structuredClone(base);
  const gradient = zerosLike(weights);
  addBaseGradient(weights, request, gradient);
  expectGradient(() => crossEntropy(weights, hiddenState(weights, request), 0), weights, gradient);
});

function checkAdapter(trained, residual, addGradient) {
  const [weights, gradient] = [structuredClone(trained), zerosLike(trained)];
  const h = hiddenState(base, request);
  const nudged = () => residual(weights, h, -0.5).map((delta, j) => h[j] + delta);
  addGradient(weights, h, -0.5, backToHidden(base, nudged(), target(request, -0.5)), gradient);
  expectGradient(() => crossEntropy(base, nudged(), -0.5), weights, gradient);
}

test.each([{}, { temperature: 3 }, { squashKnob: false }, { squashDirection: false }])(
  'DIAL’s gradient matches finite differences, through both uses of D: %o',
  (change) => {
    const form = { ...FULL_FORM, ...change };
    checkAdapter(
      dial,
      (weights, h, c) => dialResidual(weights, h, c, form),
      (weights, h, c, dDelta, gradient) => addDialGradient(weights, h, c, form, dDelta, gradient),
    );
  },
);

test('FiLM’s gradient matches finite differences', () => {
  checkAdapter(film, filmResidual, (_, ...rest) => addFilmGradient(...rest));
});

test('training an adapter leaves the base alone, and replays from its seed', () => {
  const before = structuredClone(base);
  expect(trainDial(base, 1)).toEqual(dial);
  expect(trainFilm(base, 1)).toEqual(film);
  expect(base).toEqual(before);
  expect([dial.D.length + dial.g.length, film.a.length + film.b.length]).toEqual([80, 32]);
});

test('the two slots, worked by hand', () => {
  const { z, steps } = play(twoSlots).scene;
  expect([z, steps.spread]).toEqual([0.5, [0.5, -1]]);
  expectClose(steps.squash, [0.462117, -0.761594]);
  expectClose(steps.gate, [0.263959, -0.290013]);
  const nudge = (preset) => play(twoSlots, `preset=${preset}`).scene.steps.gate;
  expectClose(nudge('typo'), [0.346588, -0.380797]);
  expectClose(nudge('strong'), [0.749932, -0.5]);
  expectClose(nudge('blind'), [0, 0]);
});
