import { shared } from '../../../math/cache';
import { reported } from '../reported';
import { adaboost, totalLeaves } from './adaboost';
import { BOARD_SPACE, someGames } from './boards';
import { byBoundary, compress } from './compression';
import { PLANE } from './equivalence';
import { trainingRows } from './penguins';

export type Task = 'penguins' | 'boards';

/** The share of its leaves that an ensemble loses, when trained on four fifths of a task's rows. */
export const leavesSaved = shared(
  'tree-compression/savings',
  ({ task, depth, seed }: { task: Task; depth: number; seed: number }) => {
    const [rows, space] =
      task === 'boards' ? [someGames(766, seed), BOARD_SPACE] : [trainingRows(seed), PLANE];
    const ensemble = adaboost(rows, depth, reported.trees.value);
    return 1 - totalLeaves(compress(ensemble, byBoundary, true, space)) / totalLeaves(ensemble);
  },
);
