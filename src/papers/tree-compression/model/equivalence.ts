import type { Vector } from '../../../math/linear';
import { everywhere, leafBoxes, predict, type Region, type Tree } from '../../../math/trees';

/** Every possible beak. A task with more features passes its own `space`. */
export const PLANE = everywhere(2);

/** The boxes in which two trees disagree: each leaf of one, cut up by the other. */
export const disagreements = (a: Tree, b: Tree, region = PLANE): Region[] =>
  leafBoxes(a, region).flatMap((leaf) =>
    leafBoxes(b, leaf).filter(({ value }) => value !== leaf.value),
  );

/** A point of a box: its top end in each feature, where it has one. */
export const pointIn = ({ low, high }: Region): Vector =>
  high.map((top, feature) => [top, low[feature] + 1, 0].find(Number.isFinite)!);

/** The exact test: an input on which the trees disagree, or undefined when there is none. */
export function findWitness(a: Tree, b: Tree, space = PLANE): Vector | undefined {
  const box = disagreements(a, b, space).at(0);
  return box && pointIn(box);
}

/** What became of one tree. Trees are named by their place in the list. */
export interface Filing {
  /** The first tree with the same boundary, which may be this one. */
  representative: number;
  /** The earlier representative that its answers led to, if any. */
  rival?: number;
  /** Running totals, once this tree is filed. */
  exactTests: number;
  witnesses: number;
}

/** Groups trees by boundary. Old witnesses narrow each tree's possible twins down to one. */
export function deduplicate(
  trees: Tree[],
  space = PLANE,
): { filings: Filing[]; witnesses: Vector[] } {
  const witnesses: Vector[] = [];
  // Each representative is kept under its answers to the first few witnesses. No key starts another.
  const representatives = new Map<string, number>();
  const answers = (tree: Tree, count: number): string =>
    witnesses
      .slice(0, count)
      .map((witness) => predict(tree, witness))
      .join('');
  let exactTests = 0;

  function file(tree: Tree, index: number): Pick<Filing, 'representative' | 'rival'> {
    let key = '';
    while (!representatives.has(key) && key.length < witnesses.length)
      key += predict(tree, witnesses[key.length]);
    const rival = representatives.get(key);
    if (rival === undefined) {
      representatives.set(key, index);
      return { representative: index };
    }

    let parting = witnesses.findIndex((x) => predict(tree, x) !== predict(trees[rival], x));
    if (parting < 0) {
      exactTests++;
      const witness = findWitness(tree, trees[rival], space);
      if (!witness) return { representative: rival, rival };
      parting = witnesses.push(witness) - 1;
    }
    representatives.delete(key);
    for (const one of [rival, index]) representatives.set(answers(trees[one], parting + 1), one);
    return { representative: index, rival };
  }

  const filings = trees.map((tree, index) => ({
    ...file(tree, index),
    exactTests,
    witnesses: witnesses.length,
  }));
  return { filings, witnesses };
}
