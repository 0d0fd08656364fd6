import type { Definition } from '../../figure/definition';
import type { Values } from '../../figure/params';
import type { Random } from '../../math/random';
import { serve } from './serve';

/** What `content/practice/<slug>/lab.ts` declares. Arguments and results are plain, finite JSON. */
export interface Lab<Args extends unknown[] = unknown[], Result = unknown, Figure = Definition> {
  title: string;
  /** Markdown. With the article, it must leave no doubt about any case that is checked. */
  task: string;
  /** Python that defines the function. Its imports, and its first `def` with a docstring, are the stub. */
  solution: string;
  /** The model's own function, against which a student's is judged. */
  expected(...args: Args): Result;
  /** The case that the task works by hand. */
  worked: NoInfer<Args>;
  edges: NoInfer<Args>[];
  /** A seeded case. `size` grows from 1 to 6. Round its numbers, since a student may be shown it. */
  random(random: Random, size: number): NoInfer<Args>;
  /** How far a number may be from ours, as a share of it or of 1. By default 1e-6. */
  tolerance?: number;
  /** The result is a list whose order does not matter. */
  anyOrder?: boolean;
  /** Typical mistakes, each as an edit of the solution. A function that acts like one gets its hint. */
  mistakes: { swap: [from: string, to: string]; hint: string }[];
  figure: Stage;
  /**
   * What changes in the figure's scene when the student's function stands in for ours. It runs in
   * Python's worker, so the scene and the changes must be plain data.
   */
  drive(
    theirs: (...args: Args) => Result,
    scene: SceneOf<Figure>,
    values: ValuesOf<Figure>,
  ): Partial<SceneOf<Figure>>;
}

/** The figure that a lab drives. */
export interface Stage {
  name: string;
  /** The state that it opens on, as in a link. With a beat, it has only that beat's parts. */
  start: string;
  show?: string[];
  /** Those that the student's function decides. The others are left out. */
  readouts?: string[];
  /** What the function draws, and what to touch. Plain text. */
  caption: string;
}

type SceneOf<D> = D extends Definition<infer _P, infer _Result, infer Scene> ? Scene : never;
type ValuesOf<D> = D extends Definition<infer P, infer _Result, infer _Scene> ? Values<P> : never;

/** Called as `labFor<typeof definition>()({ … })`, so that the function's types can be inferred. */
export const labFor =
  <Figure>() =>
  <Args extends unknown[], Result>(lab: Lab<Args, Result, Figure>): Lab<Args, Result, Figure> => {
    // A lab's file doubles as its worker's entry point.
    if ('WorkerGlobalScope' in globalThis) serve(lab as Lab);
    return lab;
  };
