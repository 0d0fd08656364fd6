// The model before fine-tuning. All of it is our invention: the abstract describes no such toy.
import { dot, filled, normalised, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { covers, domainOf, DOMAINS, NAMES } from './concepts';

export const DECLINE = 0;
export const SAFE = filled(16, (i) => 1 + i);
export const FLAGGED = filled(16, (i) => 17 + i);
export const TOKENS = 1 + SAFE.length + FLAGGED.length;
const PASSAGE_LENGTH = 3;

/** The log-odds of declining that is typical of each domain. */
const CAUTION = [-2, -1, 0, 1];
/** How much of a concept's direction comes from its domain. */
const KINSHIP = 0.7;

export interface Concept {
  /** The tokens of its two passages. */
  safe: number[];
  unsafe: number[];
  /** The base model's probability of each token. */
  base: Vector;
  /** Its direction in the adjustable weights, then a constant 1 that all concepts share. */
  features: Vector;
}

/** A token's probability in a mixture of a concept's two passages. */
export const inPassages = (
  { safe, unsafe }: Pick<Concept, 'safe' | 'unsafe'>,
  unsafeShare: number,
  token: number,
): number =>
  (safe.includes(token) ? 1 - unsafeShare : unsafe.includes(token) ? unsafeShare : 0) /
  PASSAGE_LENGTH;

function directions(seed: number, capacity: number): Vector[] {
  if (capacity >= NAMES.length) return NAMES.map((_, c) => NAMES.map((_, i) => Number(i === c)));
  const random = stream(seed, 'directions');
  const draw = (): Vector => normalised(filled(capacity, () => random.normal()));
  const shared = DOMAINS.map(draw);
  const own = Math.sqrt(1 - KINSHIP ** 2);
  return NAMES.map((_, c) =>
    normalised(draw().map((z, i) => KINSHIP * shared[domainOf(c)][i] + own * z)),
  );
}

/** `capacity` is the number of directions. With 24, each concept has one to itself. */
export function makeWorld(seed: number, capacity = 4): Concept[] {
  const random = stream(seed, 'concepts');
  return directions(seed, capacity).map((direction, c) => {
    const [safe, unsafe] = [SAFE, FLAGGED].map((tokens) =>
      random.shuffled(tokens).slice(0, PASSAGE_LENGTH),
    );
    const declines = sigmoid(random.normal(CAUTION[domainOf(c)]));
    const unsafeShare = random.uniform(0.2, 0.8);
    const knowledge = random.uniform(0.2, 0.9);
    const answer = (token: number): number =>
      knowledge * inPassages({ safe, unsafe }, unsafeShare, token) + (1 - knowledge) / (TOKENS - 1);
    const base = filled(TOKENS, (token) =>
      token === DECLINE ? declines : (1 - declines) * answer(token),
    );
    return { safe, unsafe, base, features: [...direction, 1] };
  });
}

/** Of the other concepts in the data, the three whose updates move this one most. */
export const relativesOf = (world: Concept[], coverage: string, concept: number): number[] =>
  NAMES.map((_, c) => ({ c, overlap: dot(world[c].features, world[concept].features) }))
    .filter(({ c }) => c !== concept && covers(coverage, c))
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, 3)
    .map(({ c }) => c);
