// Forty residents, surveyed again as the scorer trains.
import { mean, range, sort } from 'd3-array';
import { dot, filled, multiply, type Matrix, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { agreement } from './neighbours';
import {
  DIMENSIONS,
  disguise,
  disguisedTriplets,
  drawText,
  type Kind,
  type World,
} from './population';
import { speakersOf } from './representatives';
import { distancesUnder, retuned, STEPS, testAccuracy, train } from './scorer';

export const RESIDENTS = 40;
export const STEPS_PER_SNAPSHOT = 5;
export const SNAPSHOTS = STEPS / STEPS_PER_SNAPSHOT;

/** The share of people whose speaker's stance is within this many degrees of their own. */
export const spokenForWithin = (degrees: number, stances: Vector[], speakers: number[]): number =>
  mean(stances, (stance, i) =>
    Number(dot(stance, stances[speakers[i]]) > Math.cos((degrees * Math.PI) / 180)),
  )!;

export interface Snapshot extends Record<Kind, number> {
  /** Where the scorer puts each resident, in all eight dimensions. */
  points: Vector[];
  /** Each resident's three nearest. */
  neighbours: number[][];
  /** The share of those neighbours who take the resident's side on the street. */
  agreement: number;
  /** How far W stretches each true direction: two of stance, then six of wording. */
  stretch: number[];
  /** The share whose nearest representative's stance is within 60° of their own. */
  represented: number;
}

export function retune(
  seed: number,
  kind: Kind,
  world: World,
): { stances: Vector[]; snapshots: Snapshot[] } {
  const turn = disguise(seed);
  const random = stream(seed, 'residents');
  const residents = filled(RESIDENTS, () => drawText(random, world));
  const stances = residents.map(({ stance }) => stance);
  const embeddings = residents.map(({ embedding }) => turn(embedding));
  const axes = filled(DIMENSIONS, (i) => turn(filled(DIMENSIONS, (j) => Number(i === j))));
  const [natural, hard] = (['natural', 'hard'] as const).map((test) =>
    disguisedTriplets(seed, 'test', test, world),
  );

  function survey(W: Matrix): Snapshot {
    const distances = distancesUnder(W, embeddings);
    const neighbours = distances.map((row, self) =>
      sort(
        range(RESIDENTS).filter((other) => other !== self),
        (other) => row[other],
      ).slice(0, 3),
    );
    return {
      points: embeddings.map((embedding) => retuned(W, embedding)),
      neighbours,
      agreement: agreement(neighbours, stances),
      stretch: axes.map((axis) => Math.hypot(...multiply(W, axis))),
      represented: spokenForWithin(60, stances, speakersOf(distances)),
      natural: testAccuracy(W, natural),
      hard: testAccuracy(W, hard),
    };
  }

  const snapshots = train(seed, disguisedTriplets(seed, 'training', kind, world))
    .filter((_, step) => step % STEPS_PER_SNAPSHOT === 0)
    .map(survey);
  return { stances, snapshots };
}
