import { groups, range, sum } from 'd3-array';
import type { Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { predict, type Tree } from '../../../math/trees';
import { cellsBetween } from './cells';
import { deduplicate, type Filing } from './equivalence';
import { THRESHOLDS } from './rashomon';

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
