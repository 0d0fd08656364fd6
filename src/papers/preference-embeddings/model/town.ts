// Forty residents on a map, redrawn as the scorer trains.
import { least, mean, range, sort, sum } from 'd3-array';
import { dot, filled, type Matrix, type Vector } from '../../../math/linear';
import { centred, principalAxes } from '../../../math/multivariate';
import { stream } from '../../../math/random';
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
  places: Vector[];
  /** Each resident's three nearest, in all eight dimensions. */
  neighbours: number[][];
  slate: number[];
  /** The share whose nearest representative's stance is within 60° of their own. */
  represented: number;
}

/** Turns or mirrors flat points to lie as close to `target` as they can. Distances are unchanged. */
function aligned(points: Vector[], target: Vector[]): Vector[] {
  const candidates = [1, -1].map((mirror) => {
    const mirrored = points.map(([x, y]) => [x, mirror * y]);
    const cross = sum(mirrored, ([x, y], i) => x * target[i][1] - y * target[i][0]);
    const turn = Math.atan2(
      cross,
      sum(mirrored, (point, i) => dot(point, target[i])),
    );
    return mirrored.map(([x, y]) => [
      x * Math.cos(turn) - y * Math.sin(turn),
      x * Math.sin(turn) + y * Math.cos(turn),
    ]);
  });
  return least(candidates, (candidate) => -sum(candidate, (point, i) => dot(point, target[i])))!;
}

function survey(W: Matrix, residents: Text[], tests: Record<Kind, Triplet[]>): Snapshot {
  const points = residents.map(({ embedding }) => retuned(W, embedding));
  const distances = points.map((a) => points.map((b) => 1 - dot(a, b)));
  const slate = chooseThree(distances);
  const axes = principalAxes(points, 2);
  return {
    places: centred(points).map((point) => axes.map((axis) => dot(axis, point))),
    neighbours: distances.map((row, self) =>
      sort(
        range(RESIDENTS).filter((other) => other !== self),
        (other) => row[other],
      ).slice(0, 3),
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

  // Principal axes can flip between snapshots, so each is turned to face the one after it.
  const stances = residents.map(({ stance }) => stance);
  let target = stances;
  for (const snapshot of [...snapshots].reverse())
    target = snapshot.places = aligned(snapshot.places, target);
  return { stances, snapshots };
}
