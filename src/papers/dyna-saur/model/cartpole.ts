// The real world, with Gymnasium's constants and the authors' limits. No learner looks inside it.
import { stream } from '../../../math/random';
import { cos, sin, type Noise } from './portable';

/** Metres, radians and seconds. Positive is to the right. */
export interface State {
  x: number;
  speed: number;
  theta: number;
  omega: number;
}

/** One step under a push from −1 to 1. */
export type Dynamics = (state: State, push: number) => State;

export const DT = 0.02;
export const DEGREE = Math.PI / 180;
export const MAX_LEAN = 24 * DEGREE;
export const WALL = 4.8;
export const EPISODE_STEPS = 500;
/** How many times a learner explores and learns again, with the pole or on the river. */
export const ROUNDS = 12;
/** The standard deviation of the noise on each change of velocity. */
export const SIGMA = 0.01;
export const UPRIGHT: State = { x: 0, speed: 0, theta: 0, omega: 0 };

export const clip = (push: number): number => (push > 1 ? 1 : push < -1 ? -1 : push);
export const toppled = ({ theta }: State): boolean => Math.abs(theta) > MAX_LEAN;
export const crashed = (state: State): boolean => toppled(state) || Math.abs(state.x) > WALL;

/** An Euler step. Only the two changes of velocity have to be learned. */
export const advance = (state: State, speedChange: number, omegaChange: number): State => ({
  x: state.x + DT * state.speed,
  speed: state.speed + speedChange,
  theta: state.theta + DT * state.omega,
  omega: state.omega + omegaChange,
});

/** `power` is the share of its 10 newtons that the motor delivers. */
export function physics(noise: Noise = () => 0, power = 1): Dynamics {
  return (state, push) => {
    const sine = sin(state.theta);
    const cosine = cos(state.theta);
    const thrust = (10 * power * push + 0.05 * state.omega * state.omega * sine) / 1.1;
    const turning = (9.8 * sine - thrust * cosine) / (0.5 * (4 / 3 - (cosine * cosine) / 11));
    const moving = thrust - (0.05 * turning * cosine) / 1.1;
    return advance(state, DT * moving + SIGMA * noise(), DT * turning + SIGMA * noise());
  };
}

/** Where episodes begin: near the middle, nearly upright and nearly still. */
export function starts(seed: number, purpose: string): () => State {
  const { uniform } = stream(seed, `${purpose} starts`);
  const small = (): number => uniform(-0.05, 0.05);
  return () => ({ x: small(), speed: small(), theta: small(), omega: small() });
}

/** An upright pole swings right and the cart chases it flat out, until it stops or falls. */
export function rescue(omega: number): State[] {
  const world = physics();
  const path = [{ ...UPRIGHT, omega }];
  for (let state = path[0]; state.omega > 0 && !toppled(state); path.push(state))
    state = world(state, 1);
  return path;
}
