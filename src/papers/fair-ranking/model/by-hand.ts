// The solver's rounds on a market small enough to do by hand, with every step kept.
import { dot, type Vector } from '../../../math/linear';
import { uniform } from './baselines';
import { ranker, type Market } from './ranking';
import { blend } from './welfare';

/** Three shoppers, a café and a florist, and lists with one place. */
export const TRIO: Market = {
  relevance: [
    [0.8, 0.2],
    [0.6, 0.3],
    [0.3, 0.3],
  ],
  attention: [1],
};

export interface Round {
  /** I, as the round begins. */
  impact: Vector;
  prices: Vector;
  /** Price × relevance, for each shopper and shop. */
  scores: Vector[];
  /** The shop that each shopper is shown. */
  shown: number[];
  /** v, the visits that those lists bring. */
  visits: Vector;
  gap: number;
  /** I, as the round ends. */
  blended: Vector;
}

export function roundsOf(market: Market, count: number): Round[] {
  const { rank, profile } = ranker(market);
  const rounds: Round[] = [];
  for (let t = 0; t < count; t++) {
    const impact = rounds.at(-1)?.blended ?? uniform(market).impact;
    const prices = impact.map((own) => 1 / (impact.length * own));
    const visits = rank(prices).impact;
    const step = 2 / (t + 3);
    rounds.push({
      impact,
      prices,
      scores: market.relevance.map((row) => row.map((r, i) => r * prices[i])),
      shown: profile().map(([first]) => first),
      visits,
      gap: dot(prices, visits) - 1,
      blended: blend([impact, visits], [1 - step, step]),
    });
  }
  return rounds;
}
