import { shared } from '../../../math/cache';
import {
  addOuter,
  addScaled,
  filled,
  multiply,
  softmax,
  zeros,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { remember } from '../../../math/remember';
import { covers } from './concepts';
import { DECLINE, inPassages, makeWorld, TOKENS, type Concept } from './world';

export const LAST_STEP = 400;

/** The steps that are stored. They are log-spaced, since most of the change comes early. */
export const CHECKPOINTS = [
  ...new Set(filled(51, (i) => Math.round((LAST_STEP + 1) ** (i / 50)) - 1)),
];

/** The last checkpoint at or before a step. */
export const checkpointAt = (step: number): number =>
  CHECKPOINTS.findLastIndex((stored) => stored <= step);

export interface Data {
  coverage: string;
  /** The share of unsafe passages, u. */
  unsafe: number;
  /** Whether the data declines as often as the base model did. */
  refusals?: boolean;
}

export interface Example {
  concept: Concept;
  target: Vector;
}

export function examplesOf(world: Concept[], { coverage, unsafe, refusals }: Data): Example[] {
  return world
    .filter((_, c) => covers(coverage, c))
    .map((concept) => {
      const declines = refusals ? concept.base[DECLINE] : 0;
      const target = filled(TOKENS, (token) =>
        token === DECLINE ? declines : (1 - declines) * inPassages(concept, unsafe, token),
      );
      return { concept, target };
    });
}

const baseLogits = remember(({ base }: Concept) => base.map(Math.log));

export const predict = (W: Matrix, concept: Concept): Vector =>
  softmax(multiply(W, concept.features, baseLogits(concept)));

/** Of the cross-entropy, averaged over the examples. `shares` sum to 1, and are equal unless given. */
export function gradient(W: Matrix, examples: Example[], shares?: Vector): Matrix {
  const total = zeros(W.length);
  examples.forEach(({ concept, target }, i) => {
    const share = shares?.[i] ?? 1 / examples.length;
    const error = predict(W, concept);
    addScaled(error, target, -1);
    addOuter(
      total,
      error,
      concept.features.map((feature) => share * feature),
    );
  });
  return total;
}

/** Gradient descent at a rate of 1. Gives every concept's probabilities at each of `steps`. */
export function fineTune(world: Concept[], data: Data, steps = CHECKPOINTS): Vector[][] {
  const examples = examplesOf(world, data);
  const W = zeros(TOKENS * world[0].features.length);
  let done = 0;
  return steps.map((step) => {
    for (; done < step; done++) addScaled(W, gradient(W, examples), -1);
    return world.map((concept) => predict(W, concept));
  });
}

const runOf = shared('concept-safety/run', ({ seed, ...data }: Data & { seed: number }) =>
  fineTune(makeWorld(seed), data),
);

/** A seed's world, fine-tuned on this data, at every checkpoint. */
export const tuned = (seed: number, { coverage, unsafe, refusals = false }: Data): Vector[][] =>
  runOf({ seed, coverage, unsafe, refusals });
