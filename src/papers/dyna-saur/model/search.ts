import { mean } from 'd3-array';
import { filled, type Vector } from '../../../math/linear';
import type { Noise } from './portable';

const [CANDIDATES, ELITES, EXTRA_SPREAD] = [16, 5, 0.05];

/** The cross-entropy method: try a cloud of guesses, then move the cloud onto the best few. */
export function crossEntropy(
  score: (guess: Vector) => number,
  start: Vector,
  { spread, generations }: { spread: number; generations: number },
  normal: Noise,
): Vector {
  const scored = (guess: Vector): { guess: Vector; score: number } => ({
    guess,
    score: score(guess),
  });
  let [centre, spreads, best] = [start, start.map(() => spread), scored(start)];
  for (let generation = 0; generation < generations; generation++) {
    const fresh = filled(CANDIDATES - 2, () => centre.map((c, i) => c + spreads[i] * normal()));
    const elites = [best, ...[centre, ...fresh].map(scored)]
      .sort((a, b) => b.score - a.score)
      .slice(0, ELITES);
    best = elites[0];
    centre = start.map((_, i) => mean(elites, ({ guess }) => guess[i])!);
    spreads = centre.map(
      (c, i) =>
        Math.sqrt(mean(elites, ({ guess }) => (guess[i] - c) * (guess[i] - c))!) + EXTRA_SPREAD,
    );
  }
  return best.guess;
}
