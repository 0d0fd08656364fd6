import { filled } from '../../../math/linear';
import { leafBoxes, type Region } from '../../../math/trees';
import { EVERYONE, type Applicant } from './applicants';
import type { Forest } from './forest';

export interface Action {
  to: Applicant;
  /** The two rises added together: an L1 distance. */
  cost: number;
}

/** Every overlap of a leaf of tree 1 with a leaf of tree 2, then of 3 with 4, and so on. */
export const pairedBoxes = (forest: Forest): Region[] =>
  filled(forest.length / 2, (pair) =>
    leafBoxes(forest[2 * pair], EVERYONE).flatMap((box) => leafBoxes(forest[2 * pair + 1], box)),
  ).flat();

export const action = (from: Applicant, to: Applicant): Action => ({
  to,
  cost: to[0] - from[0] + to[1] - from[1],
});

/** The smallest move into each box. Income and savings may only rise, which rules some out. */
export const candidates = (boxes: Region[], from: Applicant): Action[] =>
  boxes
    .filter(({ high }) => from[0] <= high[0] && from[1] <= high[1])
    .map(({ low }) =>
      action(from, [Math.max(from[0], Math.ceil(low[0])), Math.max(from[1], Math.ceil(low[1]))]),
    );

/** The first of the cheapest actions that pass, if any does. */
export function cheapest(
  actions: Action[],
  passes: (to: Applicant) => boolean,
): Action | undefined {
  let best: Action | undefined;
  for (const next of actions) if ((!best || next.cost < best.cost) && passes(next.to)) best = next;
  return best;
}
