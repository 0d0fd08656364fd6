// Dyna-SAuR's loop for the pole alone: fit the model, solve the filter inside it, explore behind it.
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { compact } from '../../../math/scalar';
import {
  clip,
  DEGREE,
  physics,
  ROUNDS,
  toppled,
  UPRIGHT,
  type Dynamics,
  type State,
} from './cartpole';
import { filtered, PUSHES, solveFilter, type Filter, type Solution } from './grid';
import { SAFE_VALUE } from './hyperplane';
import { experience, type Design } from './model';
import { outlineOf, type Outline } from './outline';
import { normals, wandering } from './portable';

export const ROUND_STEPS = 1000;
export const FIRST_STEPS = 500;
export const MARGIN = 0.3;
export const POLE_MODEL: Design = {
  count: 32,
  amplitude: 0.3,
  lengthScales: [Infinity, Infinity, 0.3, 2, 4],
};

export interface Round {
  filter: Filter;
  /** Where the model is sure about at least one push. */
  clear: Outline;
  safe: Outline;
  /** The safe region's area, as a share of the recoverable region's. */
  share: number;
  /** The model's weights for the pole's change of swing. */
  weights: number[];
  falls: number;
}

const safeOutline = ({ value }: Solution): Outline =>
  outlineOf((state) => value(state) > SAFE_VALUE);

/** The same solver, handed the true physics. */
export const recoverable = shared<void, { outline: Outline; safeNodes: number }>(
  'dyna-saur/recoverable',
  () => {
    const solution = solveFilter(physics());
    return { outline: safeOutline(solution), safeNodes: solution.safeNodes };
  },
);

/** Stands the pole up again after each fall. */
function roam(world: Dynamics, steps: number, choose: (state: State) => number): State[] {
  let state = UPRIGHT;
  return filled(steps, () => {
    if (toppled(state)) state = UPRIGHT;
    return (state = world(state, choose(state)));
  });
}

/** A round's shoves and noise depend on the seed alone, so every filter meets the same ones. */
export function shoveAround(
  seed: number,
  round: number,
  filter?: Filter,
  record = (world: Dynamics): Dynamics => world,
): State[] {
  const shove = wandering(normals(seed, `shoves ${round}`));
  const world = record(physics(normals(seed, `world ${round}`)));
  return roam(world, ROUND_STEPS, (state) => filtered(filter, state, clip(shove())));
}

export const largestLean = (states: State[]): number =>
  states.reduce((most, { theta }) => Math.max(most, Math.abs(theta)), 0) / DEGREE;

export interface Exploration {
  /** The states that the first model learns from. `shoveAround` gives those of each round. */
  first: State[];
  rounds: Round[];
}

function learn(seed: number, margin: number, progress: Progress): Exploration {
  const { recording, fit } = experience(POLE_MODEL, seed);
  const normal = normals(seed, 'first data');
  const wobble = wandering(normal);
  const first = roam(recording(physics(normal)), FIRST_STEPS, ({ theta, omega }) =>
    clip(8 * theta + 1.5 * omega + 0.4 * wobble() + 0.3 * normal()),
  );
  const rounds = filled(ROUNDS, (i) => {
    const { imagine, weights } = fit(margin);
    const solution = solveFilter(imagine);
    const visited = shoveAround(seed, i + 1, solution.filter, recording);
    progress((i + 1) / ROUNDS);
    return {
      filter: solution.filter,
      clear: outlineOf((state) => PUSHES.some((push) => imagine(state, push))),
      safe: safeOutline(solution),
      share: compact(solution.safeNodes / recoverable().safeNodes),
      weights: weights.omega.map((weight) => Math.round(weight * 1000) / 1000),
      falls: visited.filter(toppled).length,
    };
  });
  return { first, rounds };
}

// The margin goes as text, since JSON has no infinity.
const learned = shared(
  'dyna-saur/rounds',
  ({ seed, margin }: { seed: number; margin: string }, progress) =>
    learn(seed, Number(margin), progress),
);

/** An infinite margin makes the model sure of everything. */
export const explore = (seed: number, margin = MARGIN, progress?: Progress): Exploration =>
  learned({ seed, margin: String(margin) }, progress);
