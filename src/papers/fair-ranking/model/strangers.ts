// Prices learned from one crowd, served to another.
import type { Vector } from '../../../math/linear';
import { maxUtility, merits, uniform } from './baselines';
import { deckOf, serve } from './serving';
import { solve } from './solver';
import { crowdOf, marketOf, shopsOf } from './town';

export const STRANGERS = 1000;

export interface Visit {
  /** How many shoppers the prices are learned from. */
  known: number;
  /** How far the strangers' tastes have moved. */
  shift: number;
  /** Learns from shoppers who have moved as far. */
  refit: boolean;
  seed: number;
}

export type Policy = 'deck' | 'merit' | 'shuffle' | 'relevance' | 'best';

/** The deck, and the strangers' impacts under it and under each rival. */
export function meetStrangers({ known, shift, refit, seed }: Visit): {
  deck: Vector[];
  impacts: Record<Policy, Vector>;
} {
  const shops = shopsOf(seed);
  const training = marketOf(shops, crowdOf(seed, 'shoppers', known, refit ? shift : 0));
  const deck = deckOf(solve(training), seed);
  const market = marketOf(shops, crowdOf(seed, 'strangers', STRANGERS, shift));
  return {
    deck,
    impacts: {
      deck: serve(market, deck).impact,
      merit: serve(market, [merits(training).map((merit) => 1 / merit)]).impact,
      shuffle: uniform(market).impact,
      relevance: maxUtility(market).impact,
      best: solve(market).impact,
    },
  };
}
