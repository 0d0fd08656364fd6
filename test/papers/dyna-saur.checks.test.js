import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dot, filled } from '../../src/math/linear';
import {
  clip,
  DEGREE,
  MAX_LEAN,
  physics,
  rescue,
  SIGMA,
  toppled,
  UPRIGHT,
} from '../../src/papers/dyna-saur/model/cartpole';
import { POLE_MODEL, shoveAround } from '../../src/papers/dyna-saur/model/exploring';
import { NEW_GAME, step } from '../../src/papers/dyna-saur/model/game';
import { PUSHES, solveFilter, stateAt, strictness } from '../../src/papers/dyna-saur/model/grid';
import {
  EXIT_REWARD,
  GAMMA,
  hyperplane,
  project,
  restrict,
  SAFE_VALUE,
  slidePath,
} from '../../src/papers/dyna-saur/model/hyperplane';
import { experience, randomFeatures } from '../../src/papers/dyna-saur/model/model';
import { cornersOf, outlineOf } from '../../src/papers/dyna-saur/model/outline';
import { arrowAt, NODES, plan } from '../../src/papers/dyna-saur/model/pilot';
import { current, MOTOR, noReturn, riverOf } from '../../src/papers/dyna-saur/model/river';
import { reachOf, shoreOf } from '../../src/papers/dyna-saur/model/waters';
import { cos, normals, sin } from '../../src/papers/dyna-saur/model/portable';
import { crossEntropy } from '../../src/papers/dyna-saur/model/search';
import { expectClose } from '../helpers';

const within = (size) => fc.integer({ min: -1000, max: 1000 }).map((n) => (size * n) / 1000);
const world = physics();

describe('physics', () => {
  test('the portable sine and cosine match the built-in ones', () => {
    fc.assert(
      fc.property(within(40), (x) =>
        expectClose([sin(x), cos(x)], [Math.sin(x), Math.cos(x)], 1e-9),
      ),
    );
  });

  test('a full push from rest changes only the velocities', () => {
    const { x, speed, theta, omega } = world(UPRIGHT, 1);
    expectClose([x, speed, theta, omega], [0, 0.195122, 0, -0.292683]);
  });

  test('a leaning pole starts to fall', () => {
    expect(world({ ...UPRIGHT, theta: 0.1 }, 0).omega).toBeCloseTo(0.031476, 6);
  });

  test('the pole does not care where the cart is, or how fast it goes', () => {
    const pole = { theta: 0.2, omega: -1 };
    const { theta, omega } = world({ ...UPRIGHT, ...pole }, 0.3);
    expect(world({ x: 70, speed: -9, ...pole }, 0.3)).toMatchObject({ theta, omega });
  });

  test('from upright, full force recovers a swing of up to 2.973 radians a second', () => {
    const falls = (omega) => toppled(rescue(omega).at(-1));
    expect([2.972, 2.974].map(falls)).toEqual([false, true]);
    expect([140 * DEGREE, 190 * DEGREE].map(falls)).toEqual([false, true]);
  });
});

describe('the filter’s action', () => {
  test('with one motor it is a floor or a ceiling', () => {
    expect([restrict(0.75, -1), restrict(-0.25, 1), restrict(0.75, 0.8)]).toEqual([0.5, 0.5, 0.8]);
    expect(PUSHES.map((a) => restrict(0, a))).toEqual(PUSHES);
    fc.assert(
      fc.property(within(1).filter(Boolean), within(1), (u, a) =>
        expectClose(project([u], [a]), [restrict(u, a)]),
      ),
    );
  });

  test('with two it is a hyperplane', () => {
    const { w, b } = hyperplane([0.3, 0.4]);
    expectClose([...w, b], [0.6, 0.8, 0]);
    expectClose(project([0.3, 0.4], [-1, 0]), [-0.64, 0.48]);
  });

  test.each([
    [[0.45, 0.6], 0.7, [0, 0], [0.42, 0.56]],
    [[0.45, 0.6], 0.7, [-1, 0], [-1 / 6, 1]],
    [[0.6, 0.8], 1.4, [-1, 0], [1, 1]],
    [[0.6, 0.8], 1.4, [1, -1], [1, 1]],
  ])('the arrow %j puts the fence at %d, and turns %j into %j', (u, fence, asked, given) => {
    const { w, b } = hyperplane(u);
    expectClose([...w, b], [0.6, 0.8, fence]);
    expectClose(project(u, asked), given);
  });

  test('a slide turns where it meets a motor’s limit', () => {
    expectClose(slidePath([0.45, 0.6], [-1, 0]).flat(), [-1, 0, -0.25, 1, -1 / 6, 1]);
  });

  test('a zero arrow allows everything, and a full one along an axis leaves the other motor free', () => {
    fc.assert(
      fc.property(within(1), within(1), (x, y) => {
        expect(project([0, 0], [x, y])).toEqual([x, y]);
        expectClose(project([-1, 0], [x, y]), [-1, y]);
      }),
    );
  });

  test('no allowed action is nearer than the projection', () => {
    const grid = filled(21 * 21, (i) => [(i % 21) / 10 - 1, Math.floor(i / 21) / 10 - 1]);
    const pair = (size) => fc.tuple(within(size), within(size));
    fc.assert(
      fc.property(
        pair(0.7).filter((u) => u.some(Boolean)),
        pair(1),
        (u, asked) => {
          const [{ w, b }, given] = [hyperplane(u), project(u, asked)];
          const distance = (a) => Math.hypot(a[0] - asked[0], a[1] - asked[1]);
          const nearest = Math.min(...grid.filter((a) => dot(w, a) >= b).map(distance));
          expect(given.map(clip)).toEqual(given);
          expect(dot(w, given)).toBeGreaterThan(b - 1e-9);
          expect(distance(given)).toBeLessThan(nearest + 1e-9);
        },
      ),
    );
  });
});

describe('value iteration', () => {
  test('T good steps and an exit are worth 100(1 − 2·0.99ᵀ), first positive at 69', () => {
    const worth = (T) => (T ? 1 + GAMMA * worth(T - 1) : EXIT_REWARD);
    for (const T of [0, 1, 30, 69]) expect(worth(T)).toBeCloseTo(100 * (1 - 2 * 0.99 ** T), 9);
    expect([worth(68) > 0, worth(69) > 0]).toEqual([false, true]);
    // A world that slides one node towards the edge at every step, whatever the push.
    const { value } = solveFilter((state) => ({
      ...state,
      theta: state.theta + MAX_LEAN / 20 - 1e-12,
    }));
    expect(value(stateAt(0, 0))).toBeCloseTo(worth(20), 5);
  });

  test('the filter is exactly as strict as the certain set requires', () => {
    for (const u of [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1]) {
      const { filter, value } = solveFilter((state, a) =>
        restrict(u, a) === a ? state : undefined,
      );
      expect(strictness(filter, UPRIGHT)).toBe(u);
      expect(value(UPRIGHT)).toBeCloseTo(100, 6);
    }
  });

  test('on true physics it finds the limit of recovery', () => {
    const { value } = solveFilter(physics());
    const safe = (omega) => value({ ...UPRIGHT, omega }) > SAFE_VALUE;
    expect([-3.05, -2.85, 0, 2.85, 3.05].map(safe)).toEqual([false, true, true, true, false]);
  });
});

describe('the river', () => {
  test('the current matches the motor at the point of no return', () => {
    const river = riverOf(1, false);
    for (const y of [0, 2, 5])
      expect(current(river, [noReturn(river, y), y])).toBeCloseTo(MOTOR, 6);
  });

  test('given an even current, the filter is safe only if 60% of the motor beats it', () => {
    const safe = (speed) => plan(NODES.map(() => [speed, 0])).safe([6, 3]);
    expect([0.05, 0.1].map(safe)).toEqual([true, false]);
  });

  test('in still water it is quiet far from fog, and points away from it nearby', () => {
    const { pilot, safe } = plan(NODES.map(([x]) => (x < 4.1 ? [0, 0] : undefined)));
    expect(arrowAt(pilot, [0.5, 3])).toEqual([0, 0]);
    expect(arrowAt(pilot, [3.9, 3])[0]).toBeLessThan(0);
    expect([safe([3.9, 3]), safe([4.3, 3])]).toEqual([true, false]);
  });

  test('a reach traces a known shape', () => {
    const distance = ([x, y]) => Math.hypot(x - 1.5, y - 3);
    for (const place of shoreOf(reachOf((place) => distance(place) < 1)))
      expect(Math.abs(distance(place) - 1)).toBeLessThan(0.03);
  });
});

describe('the model', () => {
  test('after one step of data it has the closed-form posterior', () => {
    const { recording, fit } = experience(POLE_MODEL, 1);
    const state = stateAt(0.2, -0.1);
    const change = recording(world)(state, 0.5).omega - state.omega;
    const phi = [...randomFeatures(POLE_MODEL, 1)(state, 0.5)];
    const shrink = dot(phi, phi) / (dot(phi, phi) + SIGMA ** 2);
    const { doubt, imagine } = fit(0.1);
    expect(imagine(state, 0.5).omega - state.omega).toBeCloseTo(shrink * change, 9);
    expect(doubt(state, 0.5)).toBeCloseTo(shrink / (shrink + 1), 9);
    expect(imagine(stateAt(-0.9, 0.9), -1)).toBeUndefined();
  });

  test('data never raises doubt, and yet the certain set can shrink', () => {
    const { recording, fit } = experience(POLE_MODEL, 1);
    shoveAround(1, 1, solveFilter(physics()).filter, recording);
    const before = fit(0.02);
    const observe = recording(world);
    for (let i = 0; i < 5000; i++) observe(UPRIGHT, 0);
    const after = fit(0.02);
    const probes = filled(441, (i) => stateAt((i % 21) / 10 - 1, Math.floor(i / 21) / 10 - 1));
    for (const state of probes)
      expect(after.doubt(state, 0)).toBeLessThan(before.doubt(state, 0) + 1e-9);
    expect(probes.some((state) => before.imagine(state, 0) && !after.imagine(state, 0))).toBe(true);
  });
});

test('an outline traces a known shape', () => {
  const size = ({ theta, omega }) => Math.hypot(theta / 0.3, omega / 2);
  for (const corner of cornersOf(outlineOf((state) => size(state) < 1)))
    expect(Math.abs(size(corner) - 1)).toBeLessThan(0.012);
});

test('the search climbs a hill', () => {
  const height = ([a, b]) => -((a - 2) ** 2) - (b + 1) ** 2;
  expectClose(
    crossEntropy(height, [0, 0], { spread: 1, generations: 20 }, normals(1, 'test')),
    [2, -1],
    0.05,
  );
});

test('with no filter the game topples in a quarter of a second, counts it once, and starts again', () => {
  let game = NEW_GAME;
  const frames = filled(50, () => (game = step(game, 1, world)));
  expect(frames.findIndex(({ falls }) => falls) + 1).toBe(13);
  expect(game).toMatchObject({ falls: 1, down: 0, best: MAX_LEAN });
});
