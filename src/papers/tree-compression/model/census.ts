import { groups, range, sum } from 'd3-array';
import type { Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { predict, type Tree } from '../../../math/trees';
import { cellsBetween } from './cells';
import { deduplicate, type Filing } from './equivalence';
import { PENGUINS } from './penguins';
import { rashomonSet, THRESHOLDS } from './rashomon';

/** No tree of the Rashomon set can tell two points of one cell apart. */
export const CELLS = cellsBetween(THRESHOLDS);

/** The middle of the cell that holds a point. A witness stays one when it is moved there. */
export const centred = (x: Vector): Vector =>
  CELLS[
    THRESHOLDS[0].filter((threshold) => x[0] > threshold).length +
      THRESHOLDS[1].filter((threshold) => x[1] > threshold).length * (THRESHOLDS[0].length + 1)
  ].centre;

export interface Census {
  /** In the order of filing. */
  trees: Tree[];
  filings: Filing[];
  witnesses: Vector[];
  /** The trees of each boundary, and its answer in every cell. The tallest stack is first. */
  stacks: { members: number[]; answers: number[] }[];
}

export function takeCensus(collection: Tree[], seed: number): Census {
  const trees = stream(seed, 'filing order').shuffled(collection);
  const { filings, witnesses } = deduplicate(trees);
  const stacks = groups(range(trees.length), (i) => filings[i].representative)
    .map(([first, members]) => ({
      members,
      answers: CELLS.map(({ centre }) => predict(trees[first], centre)),
    }))
    .sort((a, b) => b.members.length - a.members.length);
  return { trees, filings, witnesses: witnesses.map(centred), stacks };
}

export const penguinCensus = (depth: number, slack: number, seed: number): Census =>
  takeCensus(
    rashomonSet(PENGUINS, depth, slack).map(({ tree }) => tree),
    seed,
  );

export interface QuizRow {
  /** The tree's place in the order of filing. */
  place: number;
  /** Its answer in every cell. */
  picture: number[];
  /** Its answer to each witness. */
  answers: number[];
}

export interface Quiz {
  witnesses: Vector[];
  /** The first tree of each earlier stack, and then the latest tree. */
  rows: QuizRow[];
  /** The stack that the latest tree was tested against, if it needed an exact test. */
  tested?: number;
  twins: boolean;
}

/** How the quiz stands once `count` trees are filed. */
export function quizAfter({ trees, filings, witnesses }: Census, count: number): Quiz {
  const latest = filings[count - 1];
  const asked = witnesses.slice(0, latest.witnesses);
  const rows = range(count)
    .filter((place) => place === count - 1 || filings[place].representative === place)
    .map((place) => ({
      place,
      picture: CELLS.map(({ centre }) => predict(trees[place], centre)),
      answers: asked.map((x) => predict(trees[place], x)),
    }));
  const tested =
    latest.exactTests > (filings[count - 2]?.exactTests ?? 0) ? latest.rival : undefined;
  return { witnesses: asked, rows, tested, twins: latest.representative < count - 1 };
}

/** The share of the vote for a Chinstrap in each cell. */
export function votes(stacks: Census['stacks'], voter: 'tree' | 'boundary'): number[] {
  const weight = (members: number[]): number =>
    voter === 'tree' ? members.length : Math.sign(members.length);
  return CELLS.map(
    (_, cell) =>
      sum(stacks, ({ members, answers }) => weight(members) * answers[cell]) /
      sum(stacks, ({ members }) => weight(members)),
  );
}
