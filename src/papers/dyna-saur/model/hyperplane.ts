// The filter's action u, a point in the unit ball, and what it does to a proposed action.
import { dot, type Vector } from '../../../math/linear';
import { clip } from './cartpole';

/** u's direction picks the allowed side of w·a ≥ b, and its length sets how little is allowed. */
export function hyperplane(u: Vector): { w: Vector; b: number } {
  const length = Math.hypot(...u);
  // A zero arrow has no direction, and 0 ≥ 0 allows everything.
  if (!length) return { w: u, b: 0 };
  const w = u.map((part) => part / length);
  return { w, b: (2 * length - 1) * w.reduce((sum, part) => sum + Math.abs(part), 0) };
}

/** A proposal moved this far along w, within the motors' limits. */
const slide = (proposal: Vector, w: Vector, distance: number): Vector =>
  proposal.map((a, i) => clip(a + distance * w[i]));

/** The allowed action nearest to the proposal: slide it until it reaches the fence. */
export function project(u: Vector, proposal: Vector): Vector {
  const { w, b } = hyperplane(u);
  let given = proposal;
  // Each pass reaches the fence, or else brings one more motor to its limit.
  for (let pass = 0; pass < w.length; pass++) {
    const gap = b - dot(w, given);
    const free = w.filter((part, i) => given[i] !== Math.sign(part));
    if (gap < 1e-12 || !free.some(Boolean)) break;
    given = slide(given, w, gap / dot(free, free));
  }
  return given;
}

/** The way that `project` goes with two motors: straight along w, and then along an edge if it meets one. */
export function slidePath(u: Vector, proposal: Vector, given = project(u, proposal)): Vector[] {
  const { w } = hyperplane(u);
  const distances = given.flatMap((part, i) => (w[i] ? [(part - proposal[i]) / w[i]] : []));
  return [proposal, slide(proposal, w, distances.length ? Math.min(...distances) : 0), given];
}

/** `project` for a single motor, in closed form. u = 0 allows everything. */
export const restrict = (u: number, proposal: number): number =>
  u > 0 ? Math.max(proposal, 2 * u - 1) : Math.min(proposal, 1 + 2 * u);

export const GAMMA = 0.99;
/** What the filter earns for failing or for leaving the certain set: −1 / (1 − γ). */
export const EXIT_REWARD = -100;
/** The paper's c: what the filter pays for each unit of strictness. */
export const STRICTNESS_COST = 0.1;
/** A state counts as safe when it is worth more than this to the filter. */
export const SAFE_VALUE = 30;
