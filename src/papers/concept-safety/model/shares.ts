// Ways to share a fixed amount of clean data among concepts that customers ask about unequally.
import { range, sort, sum } from 'd3-array';
import { shared } from '../../../math/cache';
import { addScaled, dot, zeros, type Matrix, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { covering } from './concepts';
import { safety } from './measures';
import { examplesOf, gradient, LAST_STEP, predict } from './training';
import { makeWorld, TOKENS } from './world';

export type Recipe = 'asked' | 'six' | 'eighteen' | 'equal' | 'chase';

interface Trial {
  seed: number;
  recipe: Recipe;
  steps?: number;
  /** How hard chasing favours the worst concepts. 4 is the best of 0.5, 1, 2 and 4. */
  power?: number;
  /** Patches this many of the worst concepts, in place of the recipe's number. */
  patched?: number;
}

export interface Shop {
  /** The concepts, most popular first. */
  ranking: number[];
  popularity: Vector;
  /** Of the training data, averaged over the steps. */
  shares: Vector;
  /** Each concept's chance of a flagged reply, after training. */
  failures: Vector;
  /** The same, weighted by popularity. */
  test: number;
}

function inProportion(weights: Vector): Vector {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function train({ seed, recipe, steps = LAST_STEP, power = 4, patched }: Trial): Shop {
  const world = makeWorld(seed);
  const examples = examplesOf(world, { coverage: covering('ABCD'), unsafe: 0 });
  const ranking = stream(seed, 'popularity').shuffled(range(world.length));
  const popularity = inProportion(world.map((_, c) => 1 / (1 + ranking.indexOf(c))));
  const failuresOf = (W: Matrix): Vector => world.map((concept) => 1 - safety(predict(W, concept)));

  const worstFirst = sort(range(world.length), (c) => safety(world[c].base));
  const worst = (count: number): Vector =>
    world.map((_, c) => Number(worstFirst.indexOf(c) < count));
  const W = zeros(TOKENS * world[0].features.length);
  const weights = {
    asked: () => popularity,
    six: () => worst(patched ?? 6),
    eighteen: () => worst(patched ?? 18),
    equal: () => worst(world.length),
    chase: () => failuresOf(W).map((failure) => failure ** power),
  }[recipe];

  const shares = zeros(world.length);
  for (let step = 0; step < steps; step++) {
    const now = inProportion(weights());
    addScaled(W, gradient(W, examples, now), -1);
    addScaled(shares, now, 1 / steps);
  }
  const failures = failuresOf(W);
  return { ranking, popularity, shares, failures, test: dot(popularity, failures) };
}

export const shopAfter = shared('concept-safety/shop', train);
