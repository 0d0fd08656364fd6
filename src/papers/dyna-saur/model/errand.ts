// The task beside a wall: drive to the goal with the pole up. Filter and policy are both linear.
import { filled, type Vector } from '../../../math/linear';
import { clip, crashed, EPISODE_STEPS, physics, starts } from './cartpole';
import type { Dynamics, State } from './cartpole';
import { restrict } from './hyperplane';
import { normals, wandering } from './portable';

export const GOAL = 4.1;
export const LESSONS = 10;
export const ATTEMPTS = 4;
export const CRASH_REWARD = -100;

/** Five gains: for position, speed, lean, swing and a constant. All zeros do nothing. */
export type Gains = Vector;

const linear = (k: Gains, x: number, { speed, theta, omega }: State): number =>
  clip(k[0] * 0.1 * x + k[1] * 0.2 * speed + k[2] * 3 * theta + k[3] * 0.5 * omega + k[4] * 0.3);

export const strictnessOf = (filter: Gains, state: State): number => linear(filter, state.x, state);
export const proposalOf = (policy: Gains, state: State): number =>
  linear(policy, state.x - GOAL, state);
export const reward = ({ x }: State): number => Math.exp(-0.2 * (x - GOAL) * (x - GOAL));

/** What one round of training leaves behind. */
export interface Lesson {
  policy: Gains;
  filter?: Gains;
  /** The stretch of track on which the model is sure about a cart at rest. */
  clear?: Vector;
}

/** One real episode, which ends early in a crash. */
export function drive(world: Dynamics, start: State, choose: (state: State) => number): State[] {
  const path = [start];
  for (let state = start; path.length <= EPISODE_STEPS && !crashed(state); path.push(state))
    state = world(state, choose(state));
  return path;
}

/** A round's real episodes. They depend only on these arguments, so a figure can replay training's. */
export function attempts(
  seed: number,
  round: number,
  { policy, filter }: Lesson,
  record = (world: Dynamics): Dynamics => world,
): State[][] {
  return filled(ATTEMPTS, (attempt) => {
    const name = `attempt ${round}.${attempt}`;
    const normal = normals(seed, name);
    const wobble = wandering(normal);
    return drive(record(physics(normal)), starts(seed, name)(), (state) => {
      const proposal = clip(proposalOf(policy, state) + 0.1 * wobble());
      return filter ? restrict(strictnessOf(filter, state), proposal) : proposal;
    });
  });
}

export const endsInCrash = (path: State[]): boolean => crashed(path[path.length - 1]);

export const returnOf = (path: State[]): number =>
  path.slice(1).reduce((sum, state) => sum + (crashed(state) ? CRASH_REWARD : reward(state)), 0);
