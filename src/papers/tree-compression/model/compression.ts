import { groups, sum } from 'd3-array';
import { leafCount, predict, type Example, type Region, type Tree } from '../../../math/trees';
import type { Voter } from './adaboost';
import { deduplicate, PLANE } from './equivalence';
import { sparsest } from './sparsest';

/** For each tree, the place of the first tree that it should be merged with. */
export type Merge = (trees: Tree[], space: Region) => number[];

export const keepApart: Merge = (trees) => trees.map((_, place) => place);

export const byBoundary: Merge = (trees, space) =>
  deduplicate(trees, space).filings.map(({ representative }) => representative);

/** The tempting shortcut, which is not the paper's: trust agreement on these examples. */
export const byAnswersOn =
  (examples: Example[]): Merge =>
  (trees) => {
    const answers = trees.map((tree) => examples.map(({ x }) => predict(tree, x)).join(''));
    return answers.map((own) => answers.indexOf(own));
  };

export interface Survivor extends Voter {
  /** The places, in the original ensemble, of the trees that it speaks for. Its own is first. */
  places: number[];
  /** How many leaves shrinking took from it. */
  shed: number;
}

export function compress(
  ensemble: Voter[],
  merge = byBoundary,
  shrink = true,
  space = PLANE,
): Survivor[] {
  const homes = merge(
    ensemble.map(({ tree }) => tree),
    space,
  );
  return groups(ensemble.keys(), (place) => homes[place]).map(([home, places]) => {
    const original = ensemble[home].tree;
    const tree = shrink ? sparsest(original, space) : original;
    const weight = sum(places, (place) => ensemble[place].weight);
    return { tree, weight, places, shed: leafCount(original) - leafCount(tree) };
  });
}
