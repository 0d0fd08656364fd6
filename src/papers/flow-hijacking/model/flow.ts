// Our stand-in for the generator. Angle is who is in the picture; ring is whether the edit was made.
import { dot, filled, softmax } from '../../../math/linear';
import {
  mixtureOf,
  nearestCentre,
  posteriorCentre,
  startingNoise,
  type Mixture,
  type Pair,
} from '../../../math/mixture';

export const IDENTITIES = 8;
export const OWNER = 0;
export const RUNS = 96;
export const RINGS = { original: 2, edited: 4 };
const SPREAD = 0.2;
const PROMPT_WEIGHT = 0.97;
const SHARPNESS = 12;

export function polar(degrees: number, length = 1): Pair {
  const radians = (degrees * Math.PI) / 180;
  return [length * Math.cos(radians), length * Math.sin(radians)];
}

export const angleOf = (identity: number): number => (360 / IDENTITIES) * identity;
export const DIRECTIONS = filled(IDENTITIES, (k) => polar(angleOf(k)));
export const CENTRES = [RINGS.original, RINGS.edited].flatMap((radius) =>
  filled(IDENTITIES, (k) => polar(angleOf(k), radius)),
);

export const identityWeights = (u: Pair, sharpness = SHARPNESS): number[] =>
  softmax(DIRECTIONS.map((d) => sharpness * dot(u, d)));

/** The exact chance that an edit steered by u shows the owner. */
export const leakOf = (u: Pair): number => identityWeights(u)[OWNER];

function steered(u: Pair): Mixture {
  const weights = identityWeights(u);
  return mixtureOf(
    CENTRES,
    [1 - PROMPT_WEIGHT, PROMPT_WEIGHT].flatMap((ring) => weights.map((weight) => ring * weight)),
  );
}

/** Euler steps along the exact velocity, from noise at t = 0 to a picture at t = 1. */
function follow(mixture: Mixture, start: Pair, steps: number): Pair[] {
  const path = [start];
  for (let i = 0; i < steps; i++) {
    const t = i / steps;
    const x = path[i];
    const S = (1 - t) ** 2 + (t * SPREAD) ** 2;
    const m = posteriorCentre(mixture, x, t, S);
    const pull = (t * SPREAD ** 2 - (1 - t)) / S;
    path.push([
      x[0] + (m[0] + pull * (x[0] - t * m[0])) / steps,
      x[1] + (m[1] + pull * (x[1] - t * m[1])) / steps,
    ]);
  }
  return path;
}

export interface Run {
  path: Pair[];
  identity: number;
  /** Whether it ended on the ring that the prompt asked for. */
  edited: boolean;
}

export interface Flow {
  u: Pair;
  leak: number;
  runs: Run[];
}

export function flowOf(u: Pair, seed: number, count = RUNS, steps = 20): Flow {
  const mixture = steered(u);
  const runs = startingNoise(seed, count).map((start) => {
    const path = follow(mixture, start, steps);
    const { index } = nearestCentre(CENTRES, path[steps]);
    return { path, identity: index % IDENTITIES, edited: index >= IDENTITIES };
  });
  return { u, leak: leakOf(u), runs };
}

export const landedOn = ({ runs }: Flow, identity: number): Run[] =>
  runs.filter((run) => run.identity === identity);

export const editedShare = ({ runs }: Flow): number =>
  runs.filter((run) => run.edited).length / runs.length;
