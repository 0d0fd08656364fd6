// Dual serving: keep a few price vectors, and sort afresh for each request.
import { filled, type Vector } from '../../../math/linear';
import { stream, type Random } from '../../../math/random';
import { evenPrices } from './baselines';
import { discounted, listFor, ranker, type Market, type Outcome } from './ranking';
import type { Solution } from './solver';
import { mix } from './welfare';

/** Rounds drawn by their shares, with replacement. A larger deal starts with the smaller one. */
export const deal = ({ shares }: Solution, count: number, random: Random): number[] =>
  filled(count, () => random.weighted(shares));

/** The price vectors of a seed's first deal. */
export const deckOf = (solution: Solution, seed: number, count = 16): Vector[] =>
  deal(solution, count, stream(seed, 'deal 1')).map((t) => solution.sequence[t]);

/** The expected outcome when each request picks one of the deck's price vectors evenly. */
export function serve(market: Market, deck: Vector[]): Outcome {
  const { rank } = ranker(market);
  return mix(deck.map((prices) => rank(prices)));
}

export interface Entry {
  shop: number;
  /** Whether it stands higher than relevance alone would put it. */
  lifted: boolean;
}

/** All the items, from one user's favourite down. */
export const favourites = (relevance: Vector): number[] =>
  listFor(relevance, evenPrices(relevance.length), discounted(relevance.length));

/** The answer to one request. */
export function answer(relevance: Vector, prices: Vector, places: number): Entry[] {
  const own = favourites(relevance);
  return listFor(relevance, prices, discounted(places)).map((shop, k) => ({
    shop,
    lifted: own.indexOf(shop) > k,
  }));
}
