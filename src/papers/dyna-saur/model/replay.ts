// Drives the shipped gains through the very episodes that they met in training.
import { extent, mean, sum } from 'd3-array';
import type { State } from './cartpole';
import { attempts, endsInCrash, returnOf, type Lesson } from './errand';

export interface Attempt {
  path: State[];
  /** The leftmost and rightmost positions reached. */
  span: [number, number];
  crashed: boolean;
}

export interface Career {
  rounds: { attempts: Attempt[]; crashes: number; score: number; clear?: number[] }[];
  crashes: number;
}

function careerOf(seed: number, lessons: Lesson[]): Career {
  const rounds = lessons.map((lesson, i) => {
    const paths = attempts(seed, i + 1, lesson);
    return {
      attempts: paths.map((path) => ({
        path,
        span: extent(path, ({ x }) => x) as [number, number],
        crashed: endsInCrash(path),
      })),
      crashes: paths.filter(endsInCrash).length,
      score: mean(paths, returnOf)!,
      clear: lesson.clear,
    };
  });
  return { rounds, crashes: sum(rounds, ({ crashes }) => crashes) };
}

type Learner = 'filtered' | 'unfiltered';

/** The weights are passed in: they are bundled with the figure, so importing them makes a cycle. */
export const replay = (
  weights: Record<Learner, Lesson[]>[],
  seed: number,
): Record<Learner, Career> => ({
  filtered: careerOf(seed, weights[seed - 1].filtered),
  unfiltered: careerOf(seed, weights[seed - 1].unfiltered),
});

export const furthest = (attempts: Attempt[]): number =>
  Math.max(...attempts.map(({ span }) => span[1]));
