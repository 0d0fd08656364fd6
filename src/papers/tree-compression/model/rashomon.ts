import { sum } from 'd3-array';
import {
  divide,
  everywhere,
  isLeaf,
  type Example,
  type Region,
  type Test,
  type Tree,
} from '../../../math/trees';

/** The questions that a tree may ask of beak length and of beak depth. */
export const THRESHOLDS = [
  [42, 44, 46, 50],
  [16, 17, 18, 19],
];
export const TESTS: Test[] = THRESHOLDS.flatMap((thresholds, feature) =>
  thresholds.map((threshold) => ({ feature, threshold })),
);

/** λ: what a leaf costs, on the scale of the error rate. */
const LEAF_PENALTY = 0.01;
const TOLERANCE = 1e-12;

export interface Scored {
  tree: Tree;
  /** Error rate + λ × leaves. */
  objective: number;
}

/** A box, with so many levels left to split it. */
interface Subproblem {
  leaf: Scored;
  optimum: number;
  cuts: { test: Test; left: Subproblem; right: Subproblem }[];
}

function subproblems(examples: Example[], depth: number, tests: Test[]): Subproblem {
  const known = new Map<string, Subproblem>();

  function pose(region: Region, rows: Example[], levels: number): Subproblem {
    const key = `${region.low},${region.high},${levels}`;
    const posed = known.get(key);
    if (posed) return posed;

    const ones = sum(rows, ({ y }) => y);
    const leaf = {
      tree: 2 * ones > rows.length ? 1 : 0,
      objective: Math.min(ones, rows.length - ones) / examples.length + LEAF_PENALTY,
    };
    const cuts = (levels ? tests : []).flatMap((test) => {
      const passing = rows.filter(({ x }) => x[test.feature] <= test.threshold);
      const failing = rows.filter(({ x }) => x[test.feature] > test.threshold);
      if (!passing.length || !failing.length) return [];
      const [left, right] = divide(region, test);
      return {
        test,
        left: pose(left!, passing, levels - 1),
        right: pose(right!, failing, levels - 1),
      };
    });
    const optimum = Math.min(
      leaf.objective,
      ...cuts.map(({ left, right }) => left.optimum + right.optimum),
    );
    known.set(key, { leaf, optimum, cuts });
    return { leaf, optimum, cuts };
  }
  return pose(everywhere(examples[0].x.length), examples, depth);
}

function within({ leaf, cuts }: Subproblem, budget: number): Scored[] {
  const found = leaf.objective <= budget ? [leaf] : [];
  for (const { test, left, right } of cuts) {
    if (left.optimum + right.optimum > budget) continue;
    for (const a of within(left, budget - right.optimum))
      for (const b of within(right, budget - a.objective)) {
        // Sibling leaves that agree would only pad the count.
        if (isLeaf(a.tree) && a.tree === b.tree) continue;
        const tree = { ...test, left: a.tree, right: b.tree };
        found.push({ tree, objective: a.objective + b.objective });
      }
  }
  return found;
}

/** Every tree up to this depth whose objective is within `slack` (ε) of the best. */
export function rashomonSet(
  examples: Example[],
  depth: number,
  slack: number,
  tests = TESTS,
): Scored[] {
  const root = subproblems(examples, depth, tests);
  return within(root, root.optimum + slack + TOLERANCE);
}
