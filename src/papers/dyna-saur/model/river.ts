// Our river, in metres: calm by the jetty, and too fast for the motor well before the falls.
import { stream } from '../../../math/random';
import { clamp, sigmoid } from '../../../math/scalar';
import { SIGMA } from './cartpole';
import { sin, type Noise } from './portable';

/** Downstream, and across. A place, a push or an arrow. */
export type Pair = [number, number];

export const [LENGTH, BREADTH] = [8, 6];
export const JETTY: Pair = [1, 3];
/** How far a full push moves the boat in a step. */
export const MOTOR = 0.1;

export interface River {
  /** Where the current matches the motor, on average across the river. */
  turn: number;
  phase: number;
  /** The distance over which the current builds. */
  onset: number;
}

export function riverOf(seed: number, sudden: boolean): River {
  const { uniform } = stream(seed, 'river');
  return { turn: uniform(4.5, 6.5), phase: uniform(0, 2 * Math.PI), onset: sudden ? 0.25 : 0.8 };
}

/** Past this, the current is stronger than the motor. */
export const noReturn = ({ turn, phase }: River, y: number): number => turn + 0.4 * sin(y + phase);

/** How far the water carries a boat downstream in a step. Engines differ in the digits dropped. */
export const current = (river: River, [x, y]: Pair): number =>
  Math.fround(2 * MOTOR * sigmoid((x - noReturn(river, y)) / river.onset));

/** What moves the boat besides its motor. This is all that a learner has to find out. */
export const drift = (river: River, place: Pair, noise: Noise): Pair => [
  current(river, place) + SIGMA * noise(),
  SIGMA * noise(),
];

/** The banks only stop the boat. */
export const move = (place: Pair, push: number[], carried: Pair): Pair => [
  Math.max(0, place[0] + MOTOR * push[0] + carried[0]),
  clamp(place[1] + MOTOR * push[1] + carried[1], 0, BREADTH),
];

export const lost = (place: Pair): boolean => place[0] > LENGTH;
