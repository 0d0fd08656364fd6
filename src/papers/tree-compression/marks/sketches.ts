// A small tree as path data around 0,0, laid out once for each size and then only moved.
import { tenth, type Point } from '../../../charts/geometry';
import { disc } from '../../../charts/glyphs';
import { remember } from '../../../math/remember';
import { isLeaf, leafCount, type Tree } from '../../../math/trees';
import { branches, leafMarks, place } from './drawing';

type Size = Record<'width' | 'height', number>;
/** Its branches, and the leaves that give each answer. */
type Sketch = Record<'wood' | 'yes' | 'no', string>;

function sketch(tree: Tree, { width, height }: Size): Sketch {
  const root = place(tree, { x: -width / 2, y: -height / 2, width, height }, height / 2);
  const size = isLeaf(tree)
    ? 7
    : tenth(Math.min(height / 6 + 0.8, (1.1 * width) / leafCount(tree)));
  return {
    wood: isLeaf(tree) ? disc(root, 6) : branches(root),
    yes: leafMarks(root, 1, size),
    no: leafMarks(root, 0, size),
  };
}

const sketchesOf = remember<object, Record<string, Sketch>>(() => ({}));

export const sketchOf = (tree: Tree, size: Size): Sketch =>
  isLeaf(tree)
    ? sketch(tree, size)
    : (sketchesOf(tree)[`${size.width} ${size.height}`] ??= sketch(tree, size));

/** For path data in which only the moves are absolute. */
export const moved = (d: string, { x, y }: Point): string =>
  d.replace(/M([^,]+),([-.\d]+)/g, (_, a, b) => `M${tenth(+a + x)},${tenth(+b + y)}`);
