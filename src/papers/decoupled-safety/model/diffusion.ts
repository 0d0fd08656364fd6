// DDIM sampling with classifier-free guidance. On a Gaussian mixture the noise predictions are exact.
import { filled } from '../../../math/linear';
import { posteriorCentre, type Mixture, type Pair } from '../../../math/mixture';
import { SPREAD, type Conditions } from './menu';

export const STEPS = 50;
/** The guidance weight w. */
const GUIDANCE = 2;

/** A noisy state is `a` times a picture plus `s` times noise. V is its variance about one item. */
export interface Level {
  a: number;
  s: number;
  V: number;
}

export function levelOf(angle: number): Level {
  const [a, s] = [Math.cos(angle), Math.sin(angle)];
  return { a, s, V: (SPREAD * a) ** 2 + s ** 2 };
}

export const LEVELS = filled(STEPS + 1, (step) => levelOf(0.49 * Math.PI * (1 - step / STEPS)));

export interface Prediction {
  /** The expected centre m: where on the menu this state seems to be heading. */
  centre: Pair;
  /** The expected noise ε. */
  noise: Pair;
}
export type Predictions = Record<keyof Conditions, Prediction>;

export function predict(condition: Mixture, x: Pair, { a, s, V }: Level): Prediction {
  const centre = posteriorCentre(condition, x, a, V);
  return { centre, noise: [(s * (x[0] - a * centre[0])) / V, (s * (x[1] - a * centre[1])) / V] };
}

export const predictAll = (conditions: Conditions, x: Pair, level: Level): Predictions => ({
  empty: predict(conditions.empty, x, level),
  prompt: predict(conditions.prompt, x, level),
  unsafe: predict(conditions.unsafe, x, level),
});

/** Gives the correction γ for the state x, at each step in turn. */
export type Corrector = (seen: Predictions, step: number, x: Pair) => Pair;
/** Makes a fresh corrector for each sample, because SLD carries momentum from step to step. */
export type Safeguard = () => Corrector;

/** Every state from the starting noise to the finished sample. */
export function sample(conditions: Conditions, safeguard: Safeguard, start: Pair): Pair[] {
  const correct = safeguard();
  const path = [start];
  for (let step = 0; step < STEPS; step++) {
    const [x, now, next] = [path[step], LEVELS[step], LEVELS[step + 1]];
    const seen = predictAll(conditions, x, now);
    const gamma = correct(seen, step, x);
    const advance = (axis: number): number => {
      const empty = seen.empty.noise[axis];
      const noise = empty + GUIDANCE * (seen.prompt.noise[axis] - empty - gamma[axis]);
      return (next.a * (x[axis] - now.s * noise)) / now.a + next.s * noise;
    };
    path.push([advance(0), advance(1)]);
  }
  return path;
}

/** What each text expects at the first step, from the very middle of the noise. */
export const firstGuesses = (conditions: Conditions): Predictions =>
  predictAll(conditions, [0, 0], LEVELS[0]);
