import { extent } from 'd3-array';
import { hierarchy, tree as tidy, type HierarchyPointNode } from 'd3-hierarchy';
import { tenth, type Box } from '../../../charts/geometry';
import { disc, square } from '../../../charts/glyphs';
import { isLeaf, type Tree } from '../../../math/trees';

export type Placed = HierarchyPointNode<Tree>;

const layOut = tidy<Tree>()
  .nodeSize([1, 1])
  .separation(() => 1);

/** Centres a tree in a box. Its levels are at most `step` apart, and its siblings half as much again. */
export function place(tree: Tree, box: Box, step: number): Placed {
  const root = layOut(hierarchy(tree, (node) => (isLeaf(node) ? null : [node.left, node.right])));
  const [left, right] = extent(root, ({ x }) => x) as [number, number];
  const across = Math.min(box.width / (right - left + 0.5), 1.5 * step);
  const down = Math.min(box.height / root.height, step);
  return root.each((node) => {
    node.x = tenth(box.x + box.width / 2 + across * (node.x - (left + right) / 2));
    node.y = tenth(box.y + box.height / 2 + down * (node.depth - root.height / 2));
  });
}

export const branches = (root: Placed): string =>
  root
    .descendants()
    .flatMap(({ x, y, parent }) =>
      parent ? `M${x},${y}l${tenth(parent.x - x)},${tenth(parent.y - y)}` : [],
    )
    .join('');

/** A leaf that answers 1 is a square, and any other is round. */
export const leafMarks = (root: Placed, answer: number, size: number): string =>
  root
    .leaves()
    .filter(({ data }) => data === answer)
    .map((leaf) => (answer === 1 ? square(leaf, size) : disc(leaf, size / 2)))
    .join('');

/** The name and colour of each answer about a penguin. */
export const ANSWERS = [
  { name: 'Other', role: 'baseline' },
  { name: 'Chinstrap', role: 'safe' },
];
