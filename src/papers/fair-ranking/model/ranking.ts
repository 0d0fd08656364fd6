import { filled, zeros, type Vector } from '../../../math/linear';

export interface Market {
  /** r: a row for each user, with a column for each item. */
  relevance: Vector[];
  /** e: the attention that each place in a list gets, from the top. Later places get none. */
  attention: Vector;
}

/** What a policy gives each item, summed over the users. */
export interface Outcome {
  impact: Vector;
  exposure: Vector;
}

export interface Ranker {
  /** Sorts every user's items by price × relevance + bonus. Ties go to the lower index. */
  rank(prices: Vector, bonus?: Vector): Outcome;
  /** The profile that `rank` last made: one list of items for each user. */
  profile(): number[][];
}

/** The usual discount, 1 / log₂(k + 1), for a list of this many places. */
export const discounted = (places: number): Vector => filled(places, (k) => 1 / Math.log2(k + 2));

/** Made once for a market and used many times, because solving is little else but ranking. */
export function ranker({ relevance, attention }: Market): Ranker {
  const [m, n] = [relevance.length, relevance[0].length];
  const places = Math.min(n, attention.findLastIndex((weight) => weight > 0) + 1);
  const r = new Float64Array(m * n);
  relevance.forEach((row, u) => r.set(row, u * n));
  // Each user's order is kept between calls. Prices move little, so it needs few insertions.
  const order = new Int32Array(m * n).map((_, index) => index % n);
  const scores = new Float64Array(places);
  const noBonus = zeros(n);

  function sort(row: number, prices: Vector, bonus: Vector): void {
    for (let j = 0; j < n; j++) {
      const item = order[row + j];
      const score = prices[item] * r[row + item] + bonus[item];
      let k = Math.min(j, places);
      for (; k > 0; k--) {
        const rival = order[row + k - 1];
        if (score < scores[k - 1] || (score === scores[k - 1] && item > rival)) break;
        // A rival pushed off the list takes the newcomer's old spot.
        order[row + (k < places ? k : j)] = rival;
        if (k < places) scores[k] = scores[k - 1];
      }
      if (k < places) {
        order[row + k] = item;
        scores[k] = score;
      }
    }
  }

  return {
    rank(prices, bonus = noBonus) {
      const [impact, exposure] = [zeros(n), zeros(n)];
      for (let row = 0; row < m * n; row += n) {
        sort(row, prices, bonus);
        for (let k = 0; k < places; k++) {
          const item = order[row + k];
          impact[item] += attention[k] * r[row + item];
          exposure[item] += attention[k];
        }
      }
      return { impact, exposure };
    },
    profile: () => filled(m, (u) => filled(places, (k) => order[u * n + k])),
  };
}

/** One user's list under these prices. */
export function listFor(relevance: Vector, prices: Vector, attention: Vector): number[] {
  const { rank, profile } = ranker({ relevance: [relevance], attention });
  rank(prices);
  return profile()[0];
}
