import { least } from 'd3-array';
import { leafBoxes, splitsOf, type Test, type Tree } from '../../../math/trees';
import { PLANE } from './equivalence';

/** The smallest tree for some of the boxes, with the boxes in hand at each of its nodes. */
export interface Solution {
  rows: number[];
  tree: Tree;
  leaves: number;
  sides?: [Solution, Solution];
}

interface Search {
  best: () => Solution;
  /** The best that starts with this test, unless one of its sides would get every box. */
  startingWith: (test: Test) => Solution | undefined;
}

/**
 * Looks for the fewest leaves that draw the same boundary, using only this tree's own tests.
 * Each leaf's box is a row to get right, and a box that straddles a test goes down both sides.
 * The authors hand these rows to an optimal-tree solver; for small trees a memoised search will do.
 */
export function search(original: Tree, space = PLANE): Search {
  const boxes = leafBoxes(original, space);
  const tests = splitsOf(original);
  const solved = new Map<string, Solution>();

  function ask(rows: number[], { feature, threshold }: Test): Solution | undefined {
    const passing = rows.filter((row) => boxes[row].low[feature] < threshold);
    const failing = rows.filter((row) => boxes[row].high[feature] > threshold);
    if (passing.length === rows.length || failing.length === rows.length) return;
    const [left, right] = [solve(passing), solve(failing)];
    const tree = { feature, threshold, left: left.tree, right: right.tree };
    return { rows, tree, leaves: left.leaves + right.leaves, sides: [left, right] };
  }

  function solve(rows: number[]): Solution {
    const { value } = boxes[rows[0]];
    if (rows.every((row) => boxes[row].value === value)) return { rows, tree: value, leaves: 1 };
    const key = rows.join();
    if (!solved.has(key)) {
      const tried = tests.flatMap((test) => ask(rows, test) ?? []);
      solved.set(
        key,
        least(tried, ({ leaves }) => leaves)!,
      );
    }
    return solved.get(key)!;
  }

  const all = boxes.map((_, row) => row);
  return { best: () => solve(all), startingWith: (test) => ask(all, test) };
}

export const sparsest = (original: Tree, space = PLANE): Tree =>
  search(original, space).best().tree;
