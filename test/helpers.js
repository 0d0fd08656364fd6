import { expect } from 'vitest';
import { modelValues, sceneOf } from '../src/figure/definition';
import { readState } from '../src/figure/link';
import { silent } from '../src/math/progress';

export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const results = new Map();

/** Runs a figure as a link with this state would, and gives its readouts by name and its scene. */
export function play(definition, state = '') {
  const { values, problems } = readState(definition, state);
  expect(problems).toEqual([]);
  const model = modelValues(definition, values);
  const key = definition.title + JSON.stringify(model);
  if (!results.has(key)) results.set(key, definition.compute(model, silent));
  const scene = sceneOf(definition, results.get(key), values);
  const readouts = Object.entries(definition.readouts).map(([name, { value }]) => [
    name,
    value(scene),
  ]);
  return { ...Object.fromEntries(readouts), scene };
}

export function expectClose(actual, expected, tolerance = 1e-6) {
  expect(actual).toHaveLength(expected.length);
  expected.forEach((value, i) =>
    expect(
      Math.abs(actual[i] - value),
      `entry ${i} is ${actual[i]}, not ${value}`,
    ).toBeLessThanOrEqual(tolerance),
  );
}

/** Compares an analytic gradient with central differences of `loss`, which must read `weights`. */
export function expectGradient(loss, weights, gradient, tolerance = 1e-6) {
  const step = 1e-5;
  for (const [name, values] of Object.entries(weights)) {
    const numeric = values.map((value, i) => {
      const [above, below] = [step, -step].map((shift) => {
        values[i] = value + shift;
        return loss();
      });
      values[i] = value;
      return (above - below) / (2 * step);
    });
    expectClose(gradient[name], numeric, tolerance);
  }
}
