// The boat's filter, solved by value iteration on a grid of places.
import { leastIndex } from 'd3-array';
import { filled } from '../../../math/linear';
import { clamp, rounded } from '../../../math/scalar';
import { EXIT_REWARD, GAMMA, project, SAFE_VALUE, STRICTNESS_COST } from './hyperplane';
import { BREADTH, JETTY, LENGTH, lost, move, type Pair } from './river';

export const [COLUMNS, ROWS] = [41, 31];
const SPACING = LENGTH / (COLUMNS - 1);
export const NODES = filled(COLUMNS * ROWS, (i): Pair => [
  SPACING * (i % COLUMNS),
  SPACING * Math.floor(i / COLUMNS),
]);
const SWEEPS = 100;
/** A node is visited again only if one that it can lead to has changed by more than this. */
const SETTLED = 0.02;
/** Where the nodes that can lead to a node lie, relative to it. */
const FEEDERS = [-COLUMNS, 0, COLUMNS].flatMap((row) => [row - 2, row - 1, row, row + 1]);
/** Plans count on only this share of the motor, which leaves a reserve for noise and error. */
const RELIED_ON = 0.6;

/** The corners of the square of pushes, and the middles of its sides. */
const PROPOSALS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y): Pair => [x, y]))
  .filter(([x, y]) => x || y);
const HEADINGS = PROPOSALS.map(([x, y]) => [x, y].map((part) => part / Math.sqrt(x * x + y * y)));
/** The values of u, mildest first: none, then each heading at half length and at full length. */
const ARROWS = [
  [0, 0],
  ...[0.5, 1].flatMap((length) => HEADINGS.map((heading) => heading.map((part) => length * part))),
];
const lengthOf = (arrow: number): number => Math.ceil(arrow / HEADINGS.length) / 2;

/** The few different pushes that come out of every arrow and proposal, and which each pair gives. */
function tabulate(): { pushes: number[][]; outcomes: Uint8Array } {
  const given = ARROWS.flatMap((u) => PROPOSALS.map((a) => String(rounded(project(u, a), 6))));
  const distinct = [...new Set(given)];
  return {
    pushes: distinct.map((push) => push.split(',').map((part) => RELIED_ON * Number(part))),
    outcomes: Uint8Array.from(given, (push) => distinct.indexOf(push)),
  };
}
let table: ReturnType<typeof tabulate> | undefined;

/** The node before a place on both axes, and how far the place lies towards the next ones. */
function cellOf(place: Pair): [node: number, along: number, across: number] {
  const column = clamp(place[0], 0, LENGTH - 1e-9) / SPACING;
  const row = clamp(place[1], 0, BREADTH - 1e-9) / SPACING;
  const left = Math.floor(column);
  const below = Math.floor(row);
  return [below * COLUMNS + left, column - left, row - below];
}

function interpolate(V: Float64Array, node: number, along: number, across: number): number {
  const near = V[node] + along * (V[node + 1] - V[node]);
  const far = V[node + COLUMNS] + along * (V[node + COLUMNS + 1] - V[node + COLUMNS]);
  return near + across * (far - near);
}

/** Where each push leads from each node, node by node. A lost boat's cell is −1. */
function successors(
  nodes: number[],
  pushes: number[][],
  drifts: (Pair | undefined)[],
): { cells: Int32Array; along: Float64Array; across: Float64Array } {
  const cells = new Int32Array(nodes.length * pushes.length);
  const [along, across] = [new Float64Array(cells.length), new Float64Array(cells.length)];
  for (let i = 0, k = 0; i < nodes.length; i++) {
    for (let a = 0; a < pushes.length; a++, k++) {
      const next = move(NODES[nodes[i]], pushes[a], drifts[nodes[i]]!);
      const cell = cellOf(next);
      cells[k] = lost(next) ? -1 : cell[0];
      along[k] = cell[1];
      across[k] = cell[2];
    }
  }
  return { cells, along, across };
}

const homeward = ([x, y]: Pair): number =>
  1 +
  HEADINGS.length +
  leastIndex(HEADINGS, ([dx, dy]) => dx * (x - JETTY[0]) + dy * (y - JETTY[1]))!;

/** One digit in base 36 for each cell, which indexes the values of u. */
export type Pilot = string;

export interface Plan {
  pilot: Pilot;
  safe: (place: Pair) => boolean;
}

/** `drifts` is what the model expects at each node. Where it has no answer, a run ends as in a fall. */
export function plan(drifts: (Pair | undefined)[]): Plan {
  const { pushes, outcomes } = (table ??= tabulate());
  const [gamma, exit, cost, count] = [GAMMA, EXIT_REWARD, STRICTNESS_COST, PROPOSALS.length];
  const V = Float64Array.from(drifts, (drift) => (drift ? -exit : exit));
  // Trouble spreads upstream, so the sweeps run that way.
  const open = [...V.keys()].filter((node) => drifts[node]).reverse();
  const { cells, along, across } = successors(open, pushes, drifts);
  const fees = ARROWS.map((_, u) => cost * lengthOf(u));
  const choices = new Uint8Array(NODES.length);
  const worth = new Float64Array(pushes.length);
  const stale = new Uint8Array(NODES.length).fill(1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let i = 0; i < open.length; i++) {
      const node = open[i];
      if (!stale[node]) continue;
      stale[node] = 0;
      const before = V[node];
      let most = exit;
      for (let a = 0, k = i * worth.length; a < worth.length; a++, k++) {
        worth[a] = cells[k] < 0 ? exit : 1 + gamma * interpolate(V, cells[k], along[k], across[k]);
        if (worth[a] > most) most = worth[a];
      }
      // Stop once no longer arrow could earn back its fee.
      let best = -Infinity;
      for (let u = 0; u < ARROWS.length && most - fees[u] > best; u++) {
        let total = 0;
        for (let k = u * count; k < (u + 1) * count; k++) total += worth[outcomes[k]];
        const score = total / count - fees[u];
        if (score <= best) continue;
        best = score;
        V[node] = total / count;
        choices[node] = u;
      }
      if (Math.abs(V[node] - before) > SETTLED)
        for (let f = 0; f < FEEDERS.length; f++) stale[node + FEEDERS[f]] = 1;
    }
  }
  const arrows = NODES.map((place, node) =>
    V[node] > SAFE_VALUE ? choices[node] : homeward(place),
  );
  // A cell takes the longest arrow of its four nodes, and of those the one in most danger.
  const graver = (a: number, b: number): number =>
    (lengthOf(arrows[b]) - lengthOf(arrows[a]) || V[a] - V[b]) > 0 ? b : a;
  const gravest = filled(NODES.length - COLUMNS - 1, (node) =>
    [node, node + 1, node + COLUMNS, node + COLUMNS + 1].reduce(graver),
  );
  return {
    pilot: gravest.map((node) => arrows[node].toString(36)).join(''),
    safe: (place) => interpolate(V, ...cellOf(place)) > SAFE_VALUE,
  };
}

/** Without a filter there is no arrow, and every push goes through. */
export const arrowAt = (pilot: Pilot | undefined, place: Pair): number[] =>
  ARROWS[pilot ? parseInt(pilot[cellOf(place)[0]], 36) : 0];
