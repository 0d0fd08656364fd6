import { tenth, type Box, type Point } from '../../../charts/geometry';
import { disc, square } from '../../../charts/glyphs';
import { depthOf, isLeaf, leafCount, type Tree } from '../../../math/trees';

export interface Placed extends Point {
  tree: Tree;
  children: Placed[];
}

/** Spaces the leaves evenly, and puts each question midway above its two answers. */
export function place(root: Tree, box: Box, widestStep: number): Placed {
  const leaves = leafCount(root);
  const across = Math.min(box.width / leaves, 1.5 * widestStep);
  const down = Math.min(box.height / depthOf(root), widestStep);
  const top = box.y + (box.height - down * depthOf(root)) / 2;
  let next = box.x + (box.width - across * (leaves + 1)) / 2;

  function visit(tree: Tree, level: number): Placed {
    const children = isLeaf(tree)
      ? []
      : [visit(tree.left, level + 1), visit(tree.right, level + 1)];
    const x = isLeaf(tree) ? (next += across) : (children[0].x + children[1].x) / 2;
    return { tree, children, x: tenth(x), y: tenth(top + level * down) };
  }
  return visit(root, 0);
}

export const nodesOf = (node: Placed): Placed[] => [node, ...node.children.flatMap(nodesOf)];

export const branches = (root: Placed): string =>
  nodesOf(root)
    .map(({ x, y, children: [left, right] }) =>
      left ? `M${left.x},${left.y}L${x},${y}L${right.x},${right.y}` : '',
    )
    .join('');

/** A leaf that answers 1 is a square, and one that answers 0 is round. */
export const leafMarks = (root: Placed, answer: number, size: number): string =>
  nodesOf(root)
    .filter(({ tree }) => tree === answer)
    .map((leaf) => (answer ? square(leaf, size) : disc(leaf, size / 2)))
    .join('');
