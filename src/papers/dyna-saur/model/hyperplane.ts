// The filter's action u, a point in the unit ball, and what it does to a proposed action.
import { bisect } from '../../../math/bisect';
import { dot, type Vector } from '../../../math/linear';
import { clip } from './cartpole';

/** u's direction picks the allowed side of w·a ≥ b, and its length sets how little is allowed. */
export function hyperplane(u: Vector): { w: Vector; b: number } {
  const length = Math.hypot(...u);
  const w = u.map((part) => part / length);
  return { w, b: (2 * length - 1) * w.reduce((sum, part) => sum + Math.abs(part), 0) };
}

/** The allowed action nearest to the proposal: slide along w, staying within the motors' limits. */
export function project(u: Vector, proposal: Vector): Vector {
  const { w, b } = hyperplane(u);
  const slid = (distance: number): Vector => proposal.map((a, i) => clip(a + distance * w[i]));
  if (dot(w, proposal) >= b) return proposal;
  return slid(bisect((distance) => dot(w, slid(distance)) - b, 0, 1e6));
}

/** `project` for a single motor, in closed form. u = 0 allows everything. */
export const restrict = (u: number, proposal: number): number =>
  u > 0 ? Math.max(proposal, 2 * u - 1) : Math.min(proposal, 1 + 2 * u);

export const GAMMA = 0.99;
/** What the filter earns for failing or for leaving the certain set: −1 / (1 − γ). */
export const EXIT_REWARD = -100;
/** The paper's c: what the filter pays for each unit of strictness. */
export const STRICTNESS_COST = 0.1;
