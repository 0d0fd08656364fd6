// Frank-Wolfe on (1 − β)·ln U + β·ln G. The paper's objective is β = 1; this solver is ours.
import { dot, filled, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { uniform } from './baselines';
import { ranker, type Market, type Outcome } from './ranking';
import { blend, mix, utility } from './welfare';

export const ROUNDS = 300;

export interface Solution extends Outcome {
  /** λᵗ for every round. Each stands for a profile, which `ranker` can make again. */
  sequence: Vector[];
  /** How often the policy uses each round's profile. */
  shares: Vector;
  /** How often it shuffles instead: never, unless the rounds alone would starve an item. */
  shuffled: number;
  /** λ at the final impacts. */
  prices: Vector;
  /** The duality gap: no policy's objective is higher than this one's by more. */
  gap: number;
}

function check({ relevance, attention }: Market, rounds: number): void {
  const bad = (value: number): boolean => !Number.isFinite(value) || value < 0;
  const need = (holds: boolean, message: string): void => {
    if (!holds) throw new Error(message);
  };
  relevance.forEach((row, u) => {
    const items = relevance[0].length;
    need(
      row.length === items,
      `user ${u + 1} has ${row.length} relevances, and user 1 has ${items}`,
    );
    const i = row.findIndex(bad);
    need(i < 0, `user ${u + 1}’s relevance for item ${i + 1} must be a number, zero or more`);
  });
  need(
    relevance.some((row) => row.some((r) => r > 0)),
    'at least one relevance must be above zero',
  );
  need(
    attention[0] > 0 && !attention.some((e, k) => bad(e) || e > attention[k - 1]),
    'position weights must start above zero, never rise and never be negative',
  );
  need(
    Number.isInteger(rounds) && rounds > 0,
    'the solver needs a whole number of rounds, one or more',
  );
}

/** An item that no user wants has no impact under any policy, so the objective leaves it out. */
export function solve(
  market: Market,
  { beta = 1, rounds = ROUNDS }: { beta?: number; rounds?: number } = {},
  progress: Progress = silent,
): Solution {
  check(market, rounds);
  const { rank } = ranker(market);
  const start = uniform(market);
  const wanted = start.impact.map((impact) => impact > 0);
  const n = wanted.filter(Boolean).length;

  /** The objective's gradient. Its product with the impacts is always 1. */
  function pricesAt(impact: Vector): Vector {
    const floor = (1 - beta) / utility(impact);
    return impact.map((own, i) => floor + (beta && wanted[i] ? beta / (n * own) : 0));
  }

  const [sequence, outcomes]: [Vector[], Outcome[]] = [[], []];
  let impact = start.impact;
  for (let t = 0; t < rounds; t++) {
    sequence.push(pricesAt(impact));
    outcomes.push(rank(sequence[t]));
    const step = 2 / (t + 3);
    impact = blend([impact, outcomes[t].impact], [1 - step, step]);
    progress((t + 1) / rounds);
  }

  // Those steps weigh the start by 1 and round t by t + 2. The start is dropped where it can be.
  const starved = wanted.some((want, i) => want && outcomes.every((one) => !one.impact[i]));
  const kept = Number(beta > 0 && starved);
  const total = (rounds * (rounds + 3)) / 2 + kept;
  const [shares, shuffled] = [filled(rounds, (t) => (t + 2) / total), kept / total];
  const outcome = mix([...outcomes, start], [...shares, shuffled]);
  const prices = pricesAt(outcome.impact);
  const gap = dot(prices, rank(prices).impact) - 1;
  // At an exact optimum, what is left is rounding, of either sign.
  return { ...outcome, sequence, shares, shuffled, prices, gap: gap < 1e-12 ? 0 : gap };
}
