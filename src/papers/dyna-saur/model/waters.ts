// A stretch of water, kept as its reach along evenly spaced rays from the jetty. That is small to
// ship, and two stretches always have matching points to glide between.
import { filled } from '../../../math/linear';
import { cos, sin } from './portable';
import { BREADTH, JETTY, LENGTH, type Pair } from './river';

/** In whole strides. */
export type Reach = number[];

const [RAYS, STRIDE] = [120, 0.05];
/** A ray runs on this far into a bank, so that the outline cuts no corner off the water. */
const OVERSHOOT = 0.4;

const onRay = (ray: number, strides: number): Pair => [
  JETTY[0] + STRIDE * strides * cos((2 * Math.PI * ray) / RAYS),
  JETTY[1] + STRIDE * strides * sin((2 * Math.PI * ray) / RAYS),
];

const nearRiver = ([x, y]: Pair): boolean =>
  x > -OVERSHOOT && x < LENGTH && y > -OVERSHOOT && y < BREADTH + OVERSHOOT;

export const reachOf = (inside: (place: Pair) => boolean): Reach =>
  filled(RAYS, (ray) => {
    let strides = 0;
    for (let at = JETTY; nearRiver(at) && inside(at); at = onRay(ray, strides + 0.5)) strides++;
    return strides;
  });

export const shoreOf = (reach: Reach): Pair[] => reach.map((strides, ray) => onRay(ray, strides));
