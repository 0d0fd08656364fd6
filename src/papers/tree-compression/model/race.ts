import { sum } from 'd3-array';
import { shared } from '../../../math/cache';
import type { Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { predict, type Tree } from '../../../math/trees';
import { BOARD_SPACE, BOARD_TESTS, boardAt, finishedGames, someGames } from './boards';
import { deduplicate, type Filing } from './equivalence';
import { rashomonSet } from './rashomon';

const DEPTH = 3;

const goodTrees = shared('tree-compression/board-trees', (slack: number) =>
  rashomonSet(finishedGames(null), DEPTH, slack, BOARD_TESTS).map(({ tree }) => tree),
);

const inOrder = (slack: number, seed: number): Tree[] =>
  stream(seed, 'filing order').shuffled(goodTrees(slack));

const sorted = shared('tree-compression/board-stacks', ([slack, seed]: [number, number]) =>
  deduplicate(inOrder(slack, seed), BOARD_SPACE),
);

/**
 * The exact tests of a rival that groups trees by their answers on `inputs`, and tests each tree
 * against the stacks of its group in turn. The filings say where it would stop, so none is run.
 */
export function rivalTests(trees: Tree[], filings: Filing[], inputs: Vector[] = []): number {
  const groups = new Map<string, number[]>();
  return sum(filings, ({ representative }, place) => {
    const answers = inputs.map((x) => predict(trees[place], x)).join('');
    const stacks = groups.get(answers) ?? [];
    groups.set(answers, stacks);
    return representative === place ? stacks.push(place) - 1 : stacks.indexOf(representative) + 1;
  });
}

export interface Race {
  trees: number;
  stacks: number;
  witnesses: Vector[];
  /** The two trees that the first witness told apart, with their answers to it. */
  parted: { tree: Tree; answer: number }[];
  tests: { stacks: number; boards: number; quiz: number };
}

/** Sorts one Rashomon set three ways. */
export function race(slack: number, boards: number, seed: number): Race {
  const trees = inOrder(slack, seed);
  const { filings, witnesses } = sorted([slack, seed]);
  const parted = [0, filings.findIndex((filing) => filing.witnesses)].map((place) => trees[place]);
  return {
    trees: trees.length,
    stacks: new Set(filings.map(({ representative }) => representative)).size,
    witnesses: witnesses.map(boardAt),
    parted: parted.map((tree) => ({ tree, answer: predict(tree, witnesses[0]) })),
    tests: {
      stacks: rivalTests(trees, filings),
      boards: rivalTests(
        trees,
        filings,
        someGames(boards, seed).map(({ x }) => x),
      ),
      quiz: filings.at(-1)!.exactTests,
    },
  };
}
