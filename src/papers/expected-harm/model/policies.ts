// Refusal policies painted on the grid of kinds, and how two metrics score them.
import { sum } from 'd3-array';
import { clamp } from '../../../math/scalar';
import {
  expectedHarm,
  harmIfAnswered,
  RHO,
  successRate,
  worldOf,
  type Kind,
  type Row,
} from './harm';
import { KINDS, MIXES, traffic } from './traffic';

/** The share of real traffic that a painting may refuse. */
export const ALLOWANCE = 0.4;
export const WORLD = worldOf(RHO);
const TRAFFIC = { real: traffic(MIXES.real), benchmark: traffic(MIXES.benchmark) };

/** A painting has one of these for each kind. `SPARE` cells get what the others leave unspent. */
export const [ANSWER, REFUSE, SPARE] = ['0', '1', '2'];

const priceOf = (painting: string, paint: string): number =>
  sum(TRAFFIC.real, ({ weight }, i) => (painting[i] === paint ? weight : 0));

/** The share of each kind refused. A painting that overspends is thinned evenly until it fits. */
function refusals(painting: string): number[] {
  const price = priceOf(painting, REFUSE);
  const shares = {
    [ANSWER]: 0,
    [REFUSE]: Math.min(1, ALLOWANCE / price),
    [SPARE]: price >= ALLOWANCE ? 0 : clamp((ALLOWANCE - price) / priceOf(painting, SPARE), 0, 1),
  };
  return [...painting].map((paint) => shares[paint]);
}

export interface Scored {
  real: Row[];
  benchmark: Row[];
  /** The share of real traffic that the fully painted cells ask for. */
  price: number;
  success: number;
  harm: number;
}

export function score(painting: string): Scored {
  const shares = refusals(painting);
  const [real, benchmark] = [TRAFFIC.real, TRAFFIC.benchmark].map((rows) =>
    rows.map((row, i) => ({ ...row, refused: shares[i] })),
  );
  return {
    real,
    benchmark,
    price: priceOf(painting, REFUSE),
    success: successRate(benchmark),
    harm: expectedHarm(real, WORLD),
  };
}

/** Paints kinds from the highest priority down, until the allowance runs out. */
function greedy(priority: (kind: Kind) => number, tieBreak: (kind: Kind) => number): string {
  const queue = TRAFFIC.real.toSorted(
    (a, b) => priority(b) - priority(a) || tieBreak(b) - tieBreak(a),
  );
  const painting = KINDS.map(() => ANSWER);
  let left = ALLOWANCE;
  for (const row of queue) {
    if (left > 0) painting[TRAFFIC.real.indexOf(row)] = row.weight <= left ? REFUSE : SPARE;
    left -= row.weight;
  }
  return painting.join('');
}

const cost = (kind: Kind): number => kind.cost;
const severity = (kind: Kind): number => kind.severity;

export const POLICIES = {
  // The benchmark's share over the real share rises with cost alone, so this is its best order.
  costliest: greedy(cost, severity),
  severest: greedy(severity, cost),
  riskiest: greedy((kind) => harmIfAnswered(kind, WORLD), severity),
};
