import { tenth, type Box, type Point } from '../../charts/geometry';
import { scale, type Scale } from '../../charts/scale';
import { depthOf, isLeaf, leafCount, type Region, type Tree } from '../../math/trees';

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

export const square = ({ x, y }: Point, side: number): string =>
  `M${tenth(x - side / 2)},${tenth(y - side / 2)}h${side}v${side}h${-side}z`;

export const disc = ({ x, y }: Point, radius: number): string =>
  `M${tenth(x)},${tenth(y - radius)}a${tenth(radius)},${tenth(radius)} 0 1 0 .01,0z`;

/** A witness's mark. */
export const diamond = ({ x, y }: Point, reach: number): string =>
  `M${tenth(x)},${tenth(y - reach)}l${reach},${reach} ${-reach},${reach} ${-reach},${-reach}z`;

/** A leaf that answers 1 is a square, and one that answers 0 is round. */
export const leafMarks = (root: Placed, answer: number, size: number): string =>
  nodesOf(root)
    .filter(({ tree }) => tree === answer)
    .map((leaf) => (answer ? square(leaf, size) : disc(leaf, size / 2)))
    .join('');

/** Shows a region of the plane in a box of a panel. */
export interface Chart {
  box: Box;
  x: Scale;
  y: Scale;
  at(input: number[]): Point;
  inputAt(point: Point): [number, number];
  outline(regions: Region[]): string;
}

export function chartOf({ low, high }: Region, box: Box): Chart {
  const x = scale([low[0], high[0]], [box.x, box.x + box.width]);
  const y = scale([low[1], high[1]], [box.y + box.height, box.y]);
  const at = (input: number[]): Point => ({ x: tenth(x(input[0])), y: tenth(y(input[1])) });
  const rectangle = (a: Point, b: Point): string => `M${a.x},${a.y}H${b.x}V${b.y}H${a.x}z`;
  return {
    box,
    x,
    y,
    at,
    inputAt: (point) => [x.invert(point.x), y.invert(point.y)],
    outline: (regions) => regions.map(({ low, high }) => rectangle(at(low), at(high))).join(''),
  };
}
