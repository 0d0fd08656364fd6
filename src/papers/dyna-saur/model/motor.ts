// Tests a learned filter on a motor that has weakened since, without telling the model.
import { greatest, maxIndex } from 'd3-array';
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import {
  clip,
  EPISODE_STEPS,
  physics,
  starts,
  toppled,
  type Dynamics,
  type State,
} from './cartpole';
import { largestLean } from './exploring';
import { filtered, type Filter } from './grid';
import { normals, wandering } from './portable';

export const TEST_EPISODES = 20;
export const POWERS = filled(11, (i) => (100 - 5 * i) / 100);

interface Episode {
  start: State;
  shoves: number[];
  noise: number[];
}

/** Drawn once, so that every round and every power meets the same shoves. */
const episodesOf = shared('dyna-saur/episodes', (seed: number): Episode[] => {
  const [start, normal] = [starts(seed, 'motor'), normals(seed, 'motor')];
  return filled(TEST_EPISODES, () => ({
    start: start(),
    shoves: filled(EPISODE_STEPS, wandering(normal)).map(clip),
    noise: filled(2 * EPISODE_STEPS, normal),
  }));
});

function follow(world: Dynamics, filter: Filter, start: State, shoves: number[]): State[] {
  const path = [start];
  let state = start;
  for (const shove of shoves) {
    path.push((state = world(state, filtered(filter, state, shove))));
    if (toppled(state)) break;
  }
  return path;
}

export interface Outcome {
  shoves: number[];
  path: State[];
  fell: boolean;
}

export const testMotor = (seed: number, filter: Filter, power: number): Outcome[] =>
  episodesOf(seed).map(({ start, shoves, noise }) => {
    let draws = 0;
    const path = follow(
      physics(() => noise[draws++], power),
      filter,
      start,
      shoves,
    );
    return { shoves, path, fell: toppled(path[path.length - 1]) };
  });

export const fallsIn = (outcomes: Outcome[]): number => outcomes.filter(({ fell }) => fell).length;

const STEPS_AFTER_PEAK = 14;

/** The swing that led to the first fall, or else to the largest lean, and the same swing in the model. */
export function worstSwing(
  outcomes: Outcome[],
  filter: Filter,
  model: Dynamics,
): { real: State[]; expected: State[]; fell: boolean } {
  const { path, shoves, fell } =
    outcomes.find(({ fell }) => fell) ?? greatest(outcomes, ({ path }) => largestLean(path))!;
  const peak = maxIndex(path, ({ theta }) => Math.abs(theta));
  const crossing = path.findLastIndex(({ theta }, i) => i < peak && theta / path[peak].theta < 0.1);
  const [from, to] = [Math.max(0, crossing), peak + STEPS_AFTER_PEAK];
  return {
    real: path.slice(from, to + 1),
    expected: follow(model, filter, path[from], shoves.slice(from, to)),
    fell,
  };
}
