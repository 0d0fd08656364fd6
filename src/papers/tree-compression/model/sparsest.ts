import { leafBoxes, splitsOf, type Tree } from '../../../math/trees';
import { PLANE } from './equivalence';

interface Solution {
  tree: Tree;
  leaves: number;
}

/**
 * The tree with the fewest leaves that draws the same boundary, using only this tree's own tests.
 * Each leaf's box is a row to get right, and a box that straddles a test goes down both sides.
 * The authors hand these rows to an optimal-tree solver; for small trees a memoised search will do.
 */
export function sparsest(original: Tree, space = PLANE): Tree {
  const boxes = leafBoxes(original, space);
  const tests = splitsOf(original);
  const solved = new Map<string, Solution>();

  function solve(rows: number[]): Solution {
    const { value } = boxes[rows[0]];
    if (rows.every((row) => boxes[row].value === value)) return { tree: value, leaves: 1 };
    const key = rows.join();
    const known = solved.get(key);
    if (known) return known;

    let best: Solution = { tree: original, leaves: Infinity };
    for (const { feature, threshold } of tests) {
      const passing = rows.filter((row) => boxes[row].low[feature] < threshold);
      const failing = rows.filter((row) => boxes[row].high[feature] > threshold);
      if (passing.length === rows.length || failing.length === rows.length) continue;
      const [left, right] = [solve(passing), solve(failing)];
      const leaves = left.leaves + right.leaves;
      if (leaves < best.leaves)
        best = { tree: { feature, threshold, left: left.tree, right: right.tree }, leaves };
    }
    solved.set(key, best);
    return best;
  }
  return solve(boxes.map((_, row) => row)).tree;
}
