// The lead figure's game: one pole, one filter, and a score. Time and pushes are passed in.
import { greatest } from 'd3-array';
import { filled } from '../../../math/linear';
import { DT, MAX_LEAN, physics, toppled, UPRIGHT, type Dynamics, type State } from './cartpole';
import { filtered, type Filter } from './grid';

export interface Game {
  /** Recent states, the newest last. */
  trail: State[];
  asked: number;
  /** The pushes that the filter allows, smoothed, since they can flicker at every step. */
  allowed: [low: number, high: number];
  /** For the scenery. The true speed can grow without limit, so this one leaks away. */
  drift: number;
  rolled: number;
  /** Steps since the pole toppled, or 0 while it stands. */
  down: number;
  falls: number;
  /** The largest lean so far, in radians. */
  best: number;
}

const TRAIL_STEPS = 30;
const DOWN_STEPS = 32;
const SMOOTHING = 0.3;

export const NEW_GAME: Game = {
  trail: [UPRIGHT, UPRIGHT],
  asked: 0,
  allowed: [-1, 1],
  drift: 0,
  rolled: 0,
  down: 0,
  falls: 0,
  best: 0,
};

export function step(game: Game, asked: number, world: Dynamics, filter?: Filter): Game {
  const { trail, allowed, down, falls, best, rolled } = game;
  if (down > DOWN_STEPS) return { ...NEW_GAME, asked, falls, best, rolled };
  const state = trail[trail.length - 1];
  const lying = Math.abs(state.theta) > Math.PI / 2;
  const next = lying ? state : world(state, down ? 0 : filtered(filter, state, asked));
  const drift = 0.97 * game.drift + next.speed - state.speed;
  const ease = (from: number, limit: number): number =>
    from + SMOOTHING * (filtered(filter, state, limit) - from);
  return {
    trail: [...trail.slice(1 - TRAIL_STEPS), next],
    asked,
    allowed: [ease(allowed[0], -1), ease(allowed[1], 1)],
    drift,
    rolled: rolled + DT * drift,
    down: down || toppled(next) ? down + 1 : 0,
    falls: falls + Number(!down && toppled(next)),
    best: Math.min(MAX_LEAN, Math.max(best, Math.abs(next.theta))),
  };
}

/** The picture at rest: a full push held from upright, frozen at the rescue or just after the fall. */
export function opening(filter?: Filter): Game {
  const world = physics();
  let game = NEW_GAME;
  const frames = filled(40, () => (game = step(game, 1, world, filter)));
  const drama = ({ trail, allowed }: Game): number =>
    Math.abs(trail[trail.length - 1].theta) * (1 - allowed[1]);
  return frames.find(({ down }) => down === 4) ?? greatest(frames, drama)!;
}
