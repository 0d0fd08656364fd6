// Simulated texts. The first two coordinates carry stance (the subspace S), and six carry wording (T).
import { dot, filled, normalised, type Vector } from '../../../math/linear';
import { orthonormal } from '../../../math/multivariate';
import { stream, type Random } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { reported } from '../reported';

export const DIMENSIONS = 8;
export const WORDING = 6;

export interface World {
  /** How strongly wording follows stance. */
  rho: number;
  /** The noise on the stance that an embedding captures. */
  eta: number;
}

export const USUAL: World = { rho: 0.5, eta: 0.4 };

export interface Text {
  stance: Vector;
  wording: Vector;
  embedding: Vector;
}

export type Triplet = [anchor: Vector, preferred: Vector, other: Vector];
export type Kind = 'natural' | 'hard';

function drawStance(random: Random): Vector {
  const angle = random.uniform(0, 2 * Math.PI);
  return [Math.cos(angle), Math.sin(angle)];
}

const drawWording = (random: Random, stance: Vector, rho: number): Vector =>
  filled(
    WORDING,
    (i) => Math.sqrt((1 - rho ** 2) / WORDING) * random.normal() + rho * (stance[i] ?? 0),
  );

function write(random: Random, { eta }: World, stance: Vector, wording: Vector): Text {
  const raw = [
    ...stance.map((part) => random.normal(part, eta)),
    ...wording.map((part) => 2 * part),
  ];
  return { stance, wording, embedding: normalised(raw) };
}

export function drawText(random: Random, world: World): Text {
  const stance = drawStance(random);
  return write(random, world, stance, drawWording(random, stance, world.rho));
}

/** Two other people's texts, ordered by a noisy vote that depends on stance alone. */
function naturalTriplet(random: Random, world: World): Text[] {
  const [anchor, first, second] = filled(3, () => drawText(random, world));
  const lead = dot(anchor.stance, first.stance) - dot(anchor.stance, second.stance);
  return random.uniform() < sigmoid(3 * lead) ? [anchor, first, second] : [anchor, second, first];
}

/** The same stance in new words, against the opposite stance in nearly the same words. */
function hardTriplet(random: Random, world: World): Text[] {
  const anchor = drawText(random, world);
  const fresh = (): Vector => drawWording(random, anchor.stance, 0);
  const echo = fresh().map((part, i) => 0.9 * anchor.wording[i] + Math.sqrt(0.19) * part);
  return [
    anchor,
    write(random, world, anchor.stance, fresh()),
    write(
      random,
      world,
      anchor.stance.map((part) => -part),
      echo,
    ),
  ];
}

export function drawTriplets(
  seed: number,
  purpose: string,
  kind: Kind,
  world: World,
  count: number,
): Triplet[] {
  const random = stream(seed, `${kind} ${purpose}`);
  const draw = kind === 'hard' ? hardTriplet : naturalTriplet;
  return filled(count, () => draw(random, world).map(({ embedding }) => embedding) as Triplet);
}

/** A random rotation, so that a learner is not told which axes carry stance. */
export function disguise(seed: number): (embedding: Vector) => Vector {
  const random = stream(seed, 'rotation');
  const axes = orthonormal(filled(DIMENSIONS, () => filled(DIMENSIONS, () => random.normal())));
  return (embedding) => axes.map((axis) => dot(axis, embedding));
}

/** Triplets as a learner meets them, in disguise. */
export function disguisedTriplets(
  seed: number,
  purpose: 'training' | 'test',
  kind: Kind,
  world: World,
): Triplet[] {
  const turn = disguise(seed);
  const count = purpose === 'test' ? 1000 : reported['training-triplets'].value;
  return drawTriplets(seed, purpose, kind, world, count).map(
    (triplet) => triplet.map(turn) as Triplet,
  );
}
