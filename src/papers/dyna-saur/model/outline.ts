// A region of the lean-and-swing plane, kept as its reach along evenly spaced rays from upright.
// That is small to ship, and two outlines always have matching points to glide between.
import { filled } from '../../../math/linear';
import type { State } from './cartpole';
import { stateAt } from './grid';
import { cos, sin } from './portable';

/** In whole hundredths of the way to the plane's edge. */
export type Outline = number[];

const RAY_COUNT = 56;
const RAYS = filled(RAY_COUNT, (i) => {
  const angle = (2 * Math.PI * i) / RAY_COUNT;
  const edge = 100 * Math.max(Math.abs(cos(angle)), Math.abs(sin(angle)));
  return [cos(angle) / edge, sin(angle) / edge];
});

const onRay = ([lean, swing]: number[], reach: number): State =>
  stateAt(lean * reach, swing * reach);

export const outlineOf = (inside: (state: State) => boolean): Outline =>
  RAYS.map((ray) => {
    let reach = 0;
    while (reach < 100 && inside(onRay(ray, reach + 0.5))) reach++;
    return reach;
  });

export const cornersOf = (outline: Outline): State[] =>
  outline.map((reach, i) => onRay(RAYS[i], reach));
