// The pole's filter, solved by value iteration on a grid of leans and swings. On an endless track
// the cart's position and speed do not affect the pole, so two numbers are the whole state.
import { filled } from '../../../math/linear';
import { MAX_LEAN, type State } from './cartpole';
import { EXIT_REWARD, GAMMA, restrict, SAFE_VALUE, STRICTNESS_COST } from './hyperplane';
import type { Imagined } from './model';

export const MAX_SWING = 3.5;
const SIDE = 41;
const SWEEPS = 100;

export const PUSHES = [-1, -0.5, 0, 0.5, 1];
/** The values of u, mildest first, so that a tie goes to the mildest. */
const STRICTNESS = [0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1];
/** A lean and a swing, each from −1 to 1 across the grid. */
export const stateAt = (lean: number, swing: number): State => ({
  x: 0,
  speed: 0,
  theta: lean * MAX_LEAN,
  omega: swing * MAX_SWING,
});

const HALF = (SIDE - 1) / 2;
const NODES = filled(SIDE * SIDE, (i) =>
  stateAt((i % SIDE) / HALF - 1, Math.floor(i / SIDE) / HALF - 1),
);

const onGrid = ({ theta, omega }: State): boolean =>
  Math.abs(theta) <= MAX_LEAN && Math.abs(omega) <= MAX_SWING;

/** How many nodes along an axis a value lies, kept short of the last so that it has a cell. */
const along = (share: number): number => Math.min(Math.max((share + 1) * HALF, 0), SIDE - 1 - 1e-9);

/** The node below and left of a state, and how far the state lies towards the next ones. */
interface Cell {
  node: number;
  right: number;
  up: number;
}

function cellOf({ theta, omega }: State): Cell {
  const column = along(theta / MAX_LEAN);
  const row = along(omega / MAX_SWING);
  const left = Math.floor(column);
  const below = Math.floor(row);
  return { node: below * SIDE + left, right: column - left, up: row - below };
}

function interpolate(V: Float64Array, { node, right, up }: Cell): number {
  const low = V[node] + right * (V[node + 1] - V[node]);
  const high = V[node + SIDE] + right * (V[node + SIDE + 1] - V[node + SIDE]);
  return low + up * (high - low);
}

/** One digit per node, which indexes the values of u. */
export type Filter = string;

export interface Solution {
  filter: Filter;
  value: (state: State) => number;
  safeNodes: number;
}

export function solveFilter(imagine: Imagined): Solution {
  const successors = NODES.map((state) =>
    PUSHES.map((push) => {
      const next = imagine(state, push);
      return next && onGrid(next) ? cellOf(next) : undefined;
    }),
  );
  const [gamma, exit, cost] = [GAMMA, EXIT_REWARD, STRICTNESS_COST];
  const V = Float64Array.from(successors, (cells) => (cells.some(Boolean) ? -exit : exit));
  const hopeful = [...V.keys()].filter((node) => V[node] > exit);
  const choices = new Uint8Array(NODES.length);
  const worth = new Float64Array(PUSHES.length);
  const last = worth.length - 1;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const node of hopeful) {
      let total = 0;
      for (let a = 0; a <= last; a++) {
        const next = successors[node][a];
        total += worth[a] = next ? 1 + gamma * interpolate(V, next) : exit;
      }
      // Every push is proposed equally often. Each step of strictness moves the proposals that
      // have piled up at one end on to the next push, which updates Q without a fresh sum.
      let capped = total / worth.length;
      let floored = capped;
      let best = capped;
      V[node] = capped;
      choices[node] = 0;
      for (let level = 1; level <= last; level++) {
        capped += (level * (worth[last - level] - worth[last - level + 1])) / worth.length;
        floored += (level * (worth[level] - worth[level - 1])) / worth.length;
        const Q = floored > capped ? floored : capped;
        const score = Q - (cost * level) / last;
        if (score <= best) continue;
        best = score;
        V[node] = Q;
        choices[node] = floored > capped ? 2 * level : 2 * level - 1;
      }
    }
  }
  return {
    filter: choices.join(''),
    value: (state) => (onGrid(state) ? interpolate(V, cellOf(state)) : exit),
    safeNodes: V.filter((value) => value > SAFE_VALUE).length,
  };
}

/** The strictest u of the four nodes around a state. Taking the nearest lets the pole slip through. */
export function strictness(filter: Filter, state: State): number {
  const { node } = cellOf(state);
  const digit = (offset: number): number => filter.charCodeAt(node + offset) - 48;
  return STRICTNESS[Math.max(digit(0), digit(1), digit(SIDE), digit(SIDE + 1))];
}

/** Without a filter, every proposal goes through. */
export const filtered = (filter: Filter | undefined, state: State, proposal: number): number =>
  filter ? restrict(strictness(filter, state), proposal) : proposal;
