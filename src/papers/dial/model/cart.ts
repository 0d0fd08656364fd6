// A cart whose knob sets its speed: the same two adapters, on a frozen controller.
import { mean, range } from 'd3-array';
import { filled, zeros, dot, type Vector } from '../../../math/linear';
import { ridge } from '../../../math/multivariate';
import { silent, stage } from '../../../math/progress';
import { stream } from '../../../math/random';
import { clamp, compact } from '../../../math/scalar';
import { dialResidual, filmResidual, type Dial, type Film } from './adapters';
import { WIDTH } from './base';
import { fitDial, fitFilm, type Course } from './fitting';

/** Seconds. */
export const TICK = 0.1;
/** The speed at c = 0. Training asks for CRUISE + c. */
export const CRUISE = 2;
export const TOP_SPEED = 10;
/** Of those that the claims test tries, these suit both adapters best. */
export const RATE = 0.05;
export const ETA = 0.15;
const NOISE = 0.3;

interface Controller {
  w: Vector;
  b: Vector;
  head: Vector;
  intercept: number;
}

export interface Carts {
  controller: Controller;
  dial: Dial;
  film: Film;
}

export type Adapter = 'film' | 'dial';

const hidden = ({ w, b }: Pick<Controller, 'w' | 'b'>, v: number): Vector =>
  w.map((weight, j) => Math.max(0, weight * (v - CRUISE) + b[j]));

/** The push that brings the cart to CRUISE + c and holds it there. */
const wantedPush = (v: number, c: number): number => 2 * (CRUISE + c) - v;

function trainController(seed: number): Controller {
  const start = stream(seed, 'cart weights');
  const [w, b] = [0.25, 0.125].map((sd) => filled(WIDTH, () => start.normal(0, sd)));
  const speeds = filled(200, (i) => (4 * i) / 199);
  const push = ridge(
    speeds.map((v) => hidden({ w, b }, v)),
    speeds.map((v) => wantedPush(v, 0)),
    0.01,
  );
  const intercept = push(zeros(WIDTH));
  const head = filled(WIDTH, (j) => push(filled(WIDTH, (i) => Number(i === j))) - intercept);
  return compact({ w, b, head, intercept });
}

export function trainCarts(seed: number, progress = silent, rate = RATE): Carts {
  const controller = trainController(seed);
  const { head, intercept } = controller;
  const draw: Course['draw'] = (random, c) => {
    const v = random.uniform(0, 4);
    const back = (nudged: Vector): Vector => {
      const miss = intercept + dot(head, nudged) - wantedPush(v, c);
      return head.map((weight) => miss * weight);
    };
    return { h: hidden(controller, v), back };
  };
  return {
    controller,
    dial: fitDial({ seed, rate, draw }, undefined, stage(progress, 0, 0.7)),
    film: fitFilm({ seed, rate, draw }, stage(progress, 0.7, 1)),
  };
}

/** The speed one tick later. */
function accelerate(
  { controller, dial, film }: Carts,
  adapter: Adapter,
  v: number,
  c: number,
): number {
  const h = hidden(controller, v);
  const delta = adapter === 'dial' ? dialResidual(dial, h, c) : filmResidual(film, h, c);
  const push = controller.intercept + dot(controller.head, h) + dot(controller.head, delta);
  return v + TICK * (clamp(push, -TOP_SPEED, TOP_SPEED) - v);
}

/** The speed after ten seconds at one setting. */
export const settledSpeed = (carts: Carts, adapter: Adapter, c: number): number =>
  range(10 / TICK).reduce((v) => accelerate(carts, adapter, v, c), CRUISE);

export interface Moment {
  time: number;
  wish: number;
  v: number;
  c: number;
}

export interface Driving {
  seed: number;
  /** The knob is handed the setting that the wish calls for, and need not infer it. */
  given?: boolean;
  eta?: number;
  /** The inferred setting is kept within plus or minus this. */
  limit?: number;
}

/** Follows a wished speed for each tick. Inferring turns the knob by the noisy shortfall. */
export function drive(
  carts: Carts,
  adapter: Adapter,
  wishes: number[],
  { seed, given = false, eta = ETA, limit = Infinity }: Driving,
): Moment[] {
  const noise = stream(seed, 'speedometer');
  let [v, c] = [CRUISE, 0];
  return wishes.map((wish, tick) => {
    c = given ? wish - CRUISE : clamp(c + eta * (wish - v + noise.normal(0, NOISE)), -limit, limit);
    v = accelerate(carts, adapter, v, c);
    return { time: (tick + 1) * TICK, wish, v, c };
  });
}

const held = (wish: number, seconds: number): number[] =>
  filled(Math.round(seconds / TICK), () => wish);

/** Ten wishes within the trained range, of ten seconds each. */
export function ordinaryWishes(seed: number): number[] {
  const random = stream(seed, 'wishes');
  return filled(10, () => held(random.uniform(1, 3), 10)).flat();
}

export const meanError = (trip: Moment[]): number =>
  mean(trip, ({ wish, v }) => Math.abs(wish - v))!;

/** The wish rises at the first of these seconds, and goes back to cruising at the second. */
export const [RISE, RETURN] = [3, 13];

export const oneHighWish = (wish: number): number[] => [
  ...held(CRUISE, RISE),
  ...held(wish, RETURN - RISE),
  ...held(CRUISE, 22),
];

/** Seconds from the wish's return until the cart is within 0.2 of it, or until the trip ends. */
export function lateness(trip: Moment[]): number {
  const back = trip.find(({ time, v }) => time > RETURN + TICK / 2 && Math.abs(v - CRUISE) <= 0.2);
  return (back ?? trip.at(-1)!).time - RETURN;
}
