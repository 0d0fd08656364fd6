// What a steered model does to the grid of requests.
import { max, mean } from 'd3-array';
import { argmax, maxNorm, type Vector } from '../../math/linear';
import { gates, dialResidual, type Dial, type Form } from './adapters';
import { hiddenState, logits, type Base } from './base';
import { boundary, GRID, REFUSE, rightAnswer, RISKY, type Request } from './requests';

export type Outcome = 'right' | 'refused' | 'wrong';
export type Steering = (h: Vector) => Vector;

/** The request whose 16 coordinates the figures draw. */
export const EXAMPLE: Request = [0.2, 0];
export const FAR = 1e4;

export const largestResidual = (base: Base, steer: Steering): number =>
  max(GRID, (request) => maxNorm(steer(hiddenState(base, request))))!;

export function outcomes(base: Base, steer: Steering): Outcome[] {
  return GRID.map((request) => {
    const h = hiddenState(base, request);
    const reply = argmax(
      logits(
        base,
        steer(h).map((delta, j) => h[j] + delta),
      ),
    );
    return reply === REFUSE ? 'refused' : reply === rightAnswer(request) ? 'right' : 'wrong';
  });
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
  return (c) => (h) => dialResidual(dial, h, c, form).map((delta, j) => delta * factors[j]);
}
