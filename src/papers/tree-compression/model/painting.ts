import { range, sum } from 'd3-array';
import { zeros } from '../../../math/linear';
import type { Random } from '../../../math/random';
import { divide, type Region, type Test, type Tree } from '../../../math/trees';

/** The painting that the figure opens on. */
export const STEP = '0011001101110111';

/** All the trees that draw one rectangle of a painting, and stop wherever one colour is left. */
export interface Family {
  count: number;
  /** How many of them have each number of leaves. */
  bySize: number[];
  /** The possible first cuts. A rectangle of one colour has none. */
  cuts: { test: Test; left: Family; right: Family }[];
  colour: number;
}

/** The cell in column x and row y, counted from 1 at the bottom left, is the input (x, y). */
export const canvasOf = (side: number): Region => ({ low: [0, 0], high: [side, side] });

/** `painting` is a square of 0s and 1s, written row by row from the top. */
export function familyOf(painting: string): Family {
  const side = Math.sqrt(painting.length);
  const known = new Map<string, Family>();

  function count({ low, high }: Region): Family {
    const colours = range(low[1], high[1]).flatMap((y) =>
      range(low[0], high[0]).map((x) => Number(painting[(side - 1 - y) * side + x])),
    );
    const [colour] = colours;
    if (colours.every((other) => other === colour))
      return { count: 1, bySize: [0, 1], cuts: [], colour };

    const cuts = [0, 1].flatMap((feature) =>
      range(low[feature] + 1, high[feature]).map((threshold) => {
        const test = { feature, threshold };
        const [left, right] = divide({ low, high }, test).map((part) => family(part!));
        return { test, left, right };
      }),
    );
    const bySize = zeros(colours.length + 1);
    for (const { left, right } of cuts)
      left.bySize.forEach((a, i) => right.bySize.forEach((b, j) => (bySize[i + j] += a * b)));
    return { count: sum(bySize), bySize, cuts, colour };
  }

  function family(region: Region): Family {
    const key = `${region.low},${region.high}`;
    if (!known.has(key)) known.set(key, count(region));
    return known.get(key)!;
  }
  return family(canvasOf(side));
}

/** Each rank from 0 to count − 1 names a different tree. */
export function treeAt({ cuts, colour }: Family, rank: number): Tree {
  for (const { test, left, right } of cuts) {
    if (rank < left.count * right.count)
      return {
        ...test,
        left: treeAt(left, Math.floor(rank / right.count)),
        right: treeAt(right, rank % right.count),
      };
    rank -= left.count * right.count;
  }
  return colour;
}

/** Different trees, all equally likely. A small family is returned whole. */
export function sampleTrees(family: Family, wanted: number, random: Random): Tree[] {
  const ranks = new Set<number>();
  while (ranks.size < Math.min(wanted, family.count)) ranks.add(random.integer(family.count));
  return [...ranks].map((rank) => treeAt(family, rank));
}
