// A harder market than the town, full of exact ties, and the strongest rule of thumb that we found.
import { cross, greatest } from 'd3-array';
import { filled, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { merits } from './baselines';
import { discounted, type Market } from './ranking';
import { deckOf, serve } from './serving';
import { solve } from './solver';
import { PLACES } from './town';
import { welfare } from './welfare';

const ITEMS = 20;
const POWERS = [0.7, 0.85, 1, 1.15, 1.3, 1.5];
const NOISES = [0, 0.05, 0.1, 0.15, 0.25, 0.4];
/** The rule could draw fresh noise for every request, so it is scored on many more draws than tuning needs. */
const DRAWS = { tuning: 40, scoring: 400 };

/** Half the relevances are 0.3. The rest are 1 or 0.05, and 1 is rarer for later items. */
function lumpy(seed: number, purpose: string, people: number): Market {
  const { uniform } = stream(seed, purpose);
  const rating = (i: number): number =>
    uniform() < 0.5 ? 0.3 : uniform() < 0.8 * 0.25 ** (i / (ITEMS - 1)) ? 1 : 0.05;
  return { relevance: filled(people, () => filled(ITEMS, rating)), attention: discounted(PLACES) };
}

/** Prices of merit to a negative power, with log-normal noise to break ties. */
function ruleOfThumb(
  merit: Vector,
  [power, noise]: number[],
  draws: number,
  seed: number,
): Vector[] {
  const { normal } = stream(seed, 'noise');
  return filled(draws, () => merit.map((own) => own ** -power * Math.exp(normal(0, noise))));
}

export type Rule = 'merit' | 'tuned' | 'deck' | 'large';

/** Each rule's share of the best welfare. All are fitted to the known people alone. */
export function lumpyScores(seed: number): Record<'known' | 'strangers', Record<Rule, number>> {
  const known = lumpy(seed, 'known', 100);
  const [solution, merit] = [solve(known), merits(known)];
  const setting = greatest(cross(POWERS, NOISES), (tried: number[]) =>
    welfare(serve(known, ruleOfThumb(merit, tried, DRAWS.tuning, seed)).impact),
  )!;
  const tuned = ruleOfThumb(merit, setting, DRAWS.scoring, seed);
  function scoresIn(market: Market): Record<Rule, number> {
    const best = welfare(solve(market).impact);
    const score = (deck: Vector[]): number => welfare(serve(market, deck).impact) / best;
    return {
      merit: score([merit.map((own) => 1 / own)]),
      tuned: score(tuned),
      deck: score(deckOf(solution, seed)),
      large: score(deckOf(solution, seed, 64)),
    };
  }
  return { known: scoresIn(known), strangers: scoresIn(lumpy(seed, 'strangers', 400)) };
}
