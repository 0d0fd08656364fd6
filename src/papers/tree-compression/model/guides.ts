import { divide, isLeaf, type Region, type Split, type Test, type Tree } from '../../../math/trees';

/** A close-up of the beaks around the guides' thresholds. */
export const NEAR: Region = { low: [38, 14], high: [54, 21] };

/** The part of a box that is in the close-up. */
export const near = <Box extends Region>(box: Box): Box => ({
  ...box,
  low: box.low.map((edge, i) => Math.max(edge, NEAR.low[i])),
  high: box.high.map((edge, i) => Math.min(edge, NEAR.high[i])),
});

export const middle = ({ low, high }: Region): { x: number; y: number } => ({
  x: (low[0] + high[0]) / 2,
  y: (low[1] + high[1]) / 2,
});

export const question = ({ feature, threshold }: Test): string =>
  `${feature ? 'Deeper' : 'Longer'} than ${threshold}?`;

export const DEEP = 17;

/** Says Chinstrap when the beak is longer than `length` and deeper than 17 mm. */
export function guide(length: number, first: 'length' | 'depth'): Split {
  const tests = [
    { feature: 0, threshold: length },
    { feature: 1, threshold: DEEP },
  ];
  const [outer, inner] = first === 'length' ? tests : tests.reverse();
  return { ...outer, left: 0, right: { ...inner, left: 0, right: 1 } };
}

/** Guide 145: the same picture as `guide(46, …)`, behind a needless first question. */
export const WORDY: Split = {
  feature: 0,
  threshold: 50,
  left: guide(46, 'depth'),
  right: { feature: 1, threshold: DEEP, left: 0, right: 1 },
};

export interface Piece extends Region {
  /** The way from the top of the tree, a letter for each question: n for no and y for yes. */
  way: string;
  /** The answer of its leaf, once it has reached one. */
  landed?: number;
}

/** What becomes of a box after so many questions. Run to the end, this is `leafBoxes`. */
export function drop(box: Region, tree: Tree, levels: number, way = ''): Piece[] {
  if (isLeaf(tree)) return [{ ...box, way, landed: tree }];
  if (!levels) return [{ ...box, way }];
  const [no, yes] = divide(box, tree);
  return [
    ...(no ? drop(no, tree.left, levels - 1, `${way}n`) : []),
    ...(yes ? drop(yes, tree.right, levels - 1, `${way}y`) : []),
  ];
}
