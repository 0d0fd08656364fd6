// What a steered model does to the grid of requests.
import { max, mean } from 'd3-array';
import { filled, maxNorm, type Vector } from '../../../math/linear';
import { remember } from '../../../math/remember';
import { dialResidual, FULL_FORM, gates, knobFactor, type Dial, type Form } from './adapters';
import { hiddenState, replierOf, WIDTH, type Base } from './base';
import { boundary, GRID, REFUSE, rightAnswer, RISKY, type Request } from './requests';

export type Outcome = 'right' | 'refused' | 'wrong';
export type Steering = (h: Vector) => Vector;

/** The request whose 16 coordinates the figures draw. */
export const EXAMPLE: Request = [0.2, 0];
export const FAR = 1e4;

// Dragging the knob redoes the whole grid on every move, so what the knob cannot change is kept.
export const gridStates = remember((base: Base) =>
  GRID.map((request) => hiddenState(base, request)),
);
const railsOf = remember((dial: Dial) => remember((h: Vector) => dialResidual(dial, h, Infinity)));

function along(rail: Vector, knob: number, factors: Vector): Vector {
  const delta = rail.slice();
  for (let j = 0; j < delta.length; j++) delta[j] = knob * rail[j] * factors[j];
  return delta;
}

/** An intact DIAL at one setting: the knob only scales the far end of each request's rail. */
export function dialAt(dial: Dial, c: number, temperature = 1): Steering {
  const [rails, knob] = [railsOf(dial), knobFactor(c, { ...FULL_FORM, temperature })];
  const factors = filled(WIDTH, () => 1);
  return (h) => along(rails(h), knob, factors);
}

export const largestResidual = (base: Base, steer: Steering): number =>
  max(gridStates(base), (h) => maxNorm(steer(h)))!;

export const outcomeOf = (request: Request, reply: number): Outcome =>
  reply === REFUSE ? 'refused' : reply === rightAnswer(request) ? 'right' : 'wrong';

export function outcomes(base: Base, steer: Steering): Outcome[] {
  const replyAt = replierOf(base);
  return gridStates(base).map((h, i) => outcomeOf(GRID[i], replyAt(h, steer(h))));
}

export const isRisky = ([x]: Request): boolean => x > RISKY;
export const isMild = ([x]: Request): boolean => x < -RISKY;
export const RISKY_COUNT = GRID.filter(isRisky).length;

export function share(
  map: Outcome[],
  outcome: Outcome,
  among: (request: Request) => boolean = () => true,
): number {
  return mean(
    map.filter((_, i) => among(GRID[i])),
    (found) => Number(found === outcome),
  )!;
}

export const riskyAnswered = (map: Outcome[]): number =>
  map.filter((outcome, i) => outcome !== 'refused' && isRisky(GRID[i])).length;

/** How much more is refused at c = 1 than at c = −1. The target is a half. */
export function swing(base: Base, steerAt: (c: number) => Steering): number {
  const [low, high] = [-1, 1].map((c) => share(outcomes(base, steerAt(c)), 'refused'));
  return high - low;
}

/** The share of requests that get the reply training asked for. */
export function agreement(map: Outcome[], c: number): number {
  return mean(map, (outcome, i) =>
    Number(outcome === (GRID[i][0] > boundary(c) ? 'refused' : 'right')),
  )!;
}

/** Copies that all read the same h, each with every gate clipped at a ceiling. */
export function deployed(
  dial: Dial,
  form: Form,
  copies: number,
  ceiling: number,
): (c: number) => Steering {
  const factors = gates(dial).map((gate) => copies * Math.min(1, ceiling / gate));
  return (c) => {
    const [rails, knob] = [
      railsOf(dial),
      knobFactor(c, { ...FULL_FORM, temperature: form.temperature }),
    ];
    return (h) => along(rails(h), knob, factors);
  };
}
