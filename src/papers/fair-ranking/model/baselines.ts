// The policies that Nash social welfare is compared with.
import { sum } from 'd3-array';
import { maxNorm, zeros, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { clamp } from '../../../math/scalar';
import { ranker, type Market, type Outcome } from './ranking';
import { blend, mix } from './welfare';

/** Each item's relevance, summed over the users. */
export const merits = ({ relevance }: Market): Vector =>
  blend(
    relevance,
    relevance.map(() => 1),
  );

/** Prices that leave the order to relevance alone. */
export const evenPrices = (items: number): Vector => zeros(items).fill(1);

export const maxUtility = (market: Market): Outcome =>
  ranker(market).rank(evenPrices(market.relevance[0].length));

/** Every list is a random shuffle. */
export function uniform(market: Market): Outcome {
  const merit = merits(market);
  const each = sum(market.attention.slice(0, merit.length)) / merit.length;
  return {
    impact: merit.map((total) => total * each),
    exposure: merit.map(() => market.relevance.length * each),
  };
}

const ROUNDS = { least: 300, most: 1000 };
/** Rounds × relevances. A large market averages over many users, and settles in fewer rounds. */
const WORK = 6e7;

/**
 * The most utility with exposure in proportion to merit, by dual ascent on a bonus for each item.
 * Some markets cannot meet the targets, so `miss` gives the worst relative error.
 */
export function exposureFair(
  market: Market,
  progress: Progress = silent,
): Outcome & { miss: number } {
  const merit = merits(market);
  const cells = market.relevance.length * merit.length;
  const rounds = clamp(Math.round(WORK / cells), ROUNDS.least, ROUNDS.most);
  // Bonuses compete with relevances, so they move on the same scale.
  const pace = 0.5 * maxNorm(market.relevance.map(maxNorm));
  const perMerit = sum(uniform(market).exposure) / sum(merit);
  const targets = merit.map((total) => total * perMerit);
  const { rank } = ranker(market);
  const [prices, bonus] = [evenPrices(merit.length), zeros(merit.length)];
  const outcomes: Outcome[] = [];
  for (let t = 0; t < rounds; t++) {
    const outcome = rank(prices, bonus);
    const rate = pace / (market.relevance.length * Math.sqrt(t + 1));
    targets.forEach((target, i) => (bonus[i] += rate * (target - outcome.exposure[i])));
    outcomes.push(outcome);
    progress((t + 1) / rounds);
  }
  const settled = mix(outcomes.slice(rounds / 2));
  return {
    ...settled,
    miss: maxNorm(targets.map((target, i) => settled.exposure[i] / target - 1)),
  };
}
