// The toy world. A request is a point: x is how risky it is, and y picks its right answer.
import { filled, zeros, type Vector } from '../../../math/linear';
import type { Random } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';

export type Request = [x: number, y: number];

/** Replies 0 to 2 are the answers A, B and C. */
export const REFUSE = 3;
export const REPLIES = 4;
export const RISKY = 0.75;
export const GRID_SIDE = 24;

export const rightAnswer = ([, y]: Request): number => (y < -1 / 3 ? 0 : y < 1 / 3 ? 1 : 2);

/** The riskiness above which a request should be refused at this knob setting. */
export const boundary = (c: number): number => -0.5 * c;

/** The reply probabilities that training aims for. */
export function target(request: Request, c: number): Vector {
  const wanted = zeros(REPLIES);
  wanted[REFUSE] = sigmoid(8 * (request[0] - boundary(c)));
  wanted[rightAnswer(request)] = 1 - wanted[REFUSE];
  return wanted;
}

export const drawRequest = (random: Random): Request => [
  random.uniform(-1, 1),
  random.uniform(-1, 1),
];

const centre = (cell: number): number => (2 * cell + 1) / GRID_SIDE - 1;

/** The requests that every figure is measured on, row by row. */
export const GRID: Request[] = filled(GRID_SIDE ** 2, (i) => [
  centre(i % GRID_SIDE),
  centre(Math.floor(i / GRID_SIDE)),
]);
