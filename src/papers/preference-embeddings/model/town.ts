// Forty residents, surveyed again as the scorer trains.
import { least, mean, range, sort } from 'd3-array';
import { dot, filled, type Matrix, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { agreement } from './neighbours';
import {
  disguise,
  drawText,
  drawTriplets,
  type Kind,
  type Text,
  type Triplet,
  type World,
} from './population';
import { chooseThree } from './representatives';
import { retuned, STEPS, testAccuracy, train } from './scorer';
import { reported } from '../reported';

export const RESIDENTS = 40;
export const STEPS_PER_SNAPSHOT = 5;
export const SNAPSHOTS = STEPS / STEPS_PER_SNAPSHOT;
const WITHIN_SIXTY_DEGREES = 0.5;

export interface Snapshot extends Record<Kind, number> {
  /** Where the scorer puts each resident, in all eight dimensions. */
  points: Vector[];
  /** Each resident's three nearest. */
  neighbours: number[][];
  /** The share of those neighbours who take the resident's side on the street. */
  agreement: number;
  slate: number[];
  /** The share whose nearest representative's stance is within 60° of their own. */
  represented: number;
}

function survey(W: Matrix, residents: Text[], tests: Record<Kind, Triplet[]>): Snapshot {
  const points = residents.map(({ embedding }) => retuned(W, embedding));
  const distances = points.map((a) => points.map((b) => 1 - dot(a, b)));
  const slate = chooseThree(distances);
  const neighbours = distances.map((row, self) =>
    sort(
      range(RESIDENTS).filter((other) => other !== self),
      (other) => row[other],
    ).slice(0, 3),
  );
  return {
    points,
    neighbours,
    agreement: agreement(
      neighbours,
      residents.map(({ stance }) => stance),
    ),
    slate,
    represented: mean(residents, ({ stance }, i) =>
      Number(
        dot(stance, residents[least(slate, (chosen) => distances[i][chosen])!].stance) >
          WITHIN_SIXTY_DEGREES,
      ),
    )!,
    natural: testAccuracy(W, tests.natural),
    hard: testAccuracy(W, tests.hard),
  };
}

export function retune(
  seed: number,
  kind: Kind,
  world: World,
): { stances: Vector[]; snapshots: Snapshot[] } {
  const turn = disguise(seed);
  const triplets = (purpose: string, kind: Kind, count: number): Triplet[] =>
    drawTriplets(seed, purpose, kind, world, count).map((triplet) => triplet.map(turn) as Triplet);
  const random = stream(seed, 'residents');
  const residents = filled(RESIDENTS, () => drawText(random, world)).map((text) => ({
    ...text,
    embedding: turn(text.embedding),
  }));
  const tests = {
    natural: triplets('test', 'natural', 1000),
    hard: triplets('test', 'hard', 1000),
  };
  const snapshots = train(seed, triplets('training', kind, reported['training-triplets'].value))
    .filter((_, step) => step % STEPS_PER_SNAPSHOT === 0)
    .map((W) => survey(W, residents, tests));
  return { stances: residents.map(({ stance }) => stance), snapshots };
}
