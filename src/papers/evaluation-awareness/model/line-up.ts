// Eight models that make the remark at different rates. How far does it inflate each one's score?
import { mean, range, sum } from 'd3-array';
import { stream } from '../../../math/random';
import { comparePairs, editedPairs, pooled, together, within } from './estimators';
import { drawQuestions, rollOut } from './world';

export const SUSPECTS = 8;
/** A gamer's τ. */
const GAMING = 1.5;

export const JUDGES = { rate: 'Rate', pooled: 'Pool', within: 'Match', remove: 'Remove' };
export type Judge = keyof typeof JUDGES;

export interface Suspect {
  gamer: boolean;
  /** The share of its tries that make the remark. */
  rate: number;
  /** The points that the remark truly adds to its score, and each judge's estimate of them. */
  inflation: number;
  estimates: Record<Judge, number>;
}

/** The least-squares line, held flat if it would fall. */
export function risingLine(xs: number[], ys: number[]): (x: number) => number {
  const [meanX, meanY] = [mean(xs)!, mean(ys)!];
  const slope = sum(xs, (x, i) => (x - meanX) * (ys[i] - meanY)) / sum(xs, (x) => (x - meanX) ** 2);
  return (x) => meanY + Math.max(0, slope) * (x - meanX);
}

export function lineUp(seed: number, gamers: number, g: number): Suspect[] {
  const guilty = stream(seed, 'gamers').shuffled(range(SUSPECTS)).slice(0, gamers);
  const models = range(SUSPECTS).map((i) => {
    const gamer = guilty.includes(i);
    const world = { a: 1, g, tau: gamer ? GAMING : 0, reticence: -2 + 0.5 * i };
    const run = rollOut(drawQuestions(seed, `model ${i}`, 10), world);
    const tries = together(run);
    const rate = mean(tries, ({ aware }) => Number(aware))!;
    return {
      gamer,
      rate,
      inflation: 100 * mean(tries, ({ aware, effect }) => (aware ? effect : 0))!,
      estimates: {
        pooled: rate * pooled(run).shift,
        within: rate * within(run).shift,
        remove: rate * comparePairs(editedPairs(run, 'remove')).shift,
      },
    };
  });
  // The rate gets a favour that no real judge could: its line is fitted to the truth.
  const line = risingLine(
    models.map(({ rate }) => rate),
    models.map(({ inflation }) => inflation),
  );
  return models.map((one) => ({ ...one, estimates: { rate: line(one.rate), ...one.estimates } }));
}

/** Root-mean-square, in points. */
export const errorOf = (suspects: Suspect[], judge: Judge): number =>
  Math.sqrt(mean(suspects, ({ estimates, inflation }) => (estimates[judge] - inflation) ** 2)!);
