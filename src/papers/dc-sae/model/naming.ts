// Naming features from the recordings that excite them most. The rule and both tests are ours.
import { mean, rollup, sort, sum } from 'd3-array';
import { argmax, filled, type Vector } from '../../../math/linear';
import { encode, FEATURES, halves, joined, type Autoencoder, type Branch } from './autoencoder';
import type { Corpus, Recording } from './corpus';
import type { Objective } from './losses';
import { PLAYERS, TUNES, type Labels } from './music';
import { share, swapScores } from './probes';
import { DUAL, PLAIN } from './training';

/** A gallery's size, and how many of a fresh one a name must fit. */
export const [GALLERY, HOLDS] = [8, 7];
/** A feature is mixed if tune and player each explain more than this share of its variance. */
const MIXED = 0.1;
/** A flat feature counts as identity if the tune explains more than this. Tuned for swaps. */
export const THRESHOLD = 0.2;

/** Of 2, 3, 4, 6, 8, 12 and 16 active features, eight swap best for the flat rival. */
export const DICTIONARIES = {
  dual: DUAL,
  flat: { ...PLAIN, flat: 8 },
  pull: { ...PLAIN, identity: 30 },
} satisfies Record<string, Objective>;
export type Dictionary = keyof typeof DICTIONARIES;

export interface Name {
  text: string;
  kind: keyof Labels;
  value: number;
}

export const NAMES: Name[] = [
  ...TUNES.map(({ short }, value) => ({ text: short, kind: 'tune' as const, value })),
  ...PLAYERS.map(({ name }, value) => ({ text: name, kind: 'player' as const, value })),
];

export const fits = ({ kind, value }: Name, take: Labels): boolean => take[kind] === value;

export const fitting = (name: Name, takes: Labels[]): number =>
  takes.filter((take) => fits(name, take)).length;

/** The commonest tune or player; in a tie, the first of `NAMES`. */
export const commonest = (takes: Labels[]): Name =>
  NAMES[argmax(NAMES.map((name) => fitting(name, takes)))];

/** The share of the strengths' variance that lies between one label's groups. */
export function explainedBy(kind: keyof Labels, takes: Labels[], strengths: Vector): number {
  const overall = mean(strengths)!;
  const means = rollup(
    takes.keys(),
    (group) => mean(group, (i) => strengths[i])!,
    (i) => takes[i][kind],
  );
  const total = sum(strengths, (strength) => (strength - overall) ** 2);
  return total && sum(takes, (take) => (means.get(take[kind])! - overall) ** 2) / total;
}

export interface Feature {
  side: Branch;
  /** Indices of the strongest `labelled` recordings, and of the strongest in `test`. */
  gallery: number[];
  fresh: number[];
  /** Mean strength in `test`, with a row for each player and a column for each tune. */
  grid: Vector;
  holds: boolean;
  mixed: boolean;
}

export interface Survey {
  /** Those that fire on enough recordings to fill a gallery. */
  features: Feature[];
  holds: number;
  mixed: number;
  swaps: number;
}

const strongest = (strengths: Vector): number[] =>
  sort(strengths.keys(), (i) => -strengths[i])
    .slice(0, GALLERY)
    .filter((i) => strengths[i] > 0);

export function surveyOf(
  model: Autoencoder,
  corpus: Corpus,
  { flat }: Objective,
  threshold = THRESHOLD,
): Survey {
  function strengthsOn(takes: Recording[]): Vector[] {
    const codes = takes.map(({ x }) => joined(encode(model, x, flat)));
    return filled(2 * FEATURES, (f) => codes.map((code) => code[f]));
  }
  const [training, labelled, test] = [corpus.training, corpus.labelled, corpus.test].map(
    strengthsOn,
  );
  const identity = training.map((strengths, f) =>
    flat ? explainedBy('tune', corpus.training, strengths) > threshold : f < FEATURES,
  );

  const features = test
    .map((strengths, f): Feature => {
      const [gallery, fresh] = [labelled[f], strengths].map(strongest);
      const name = commonest(gallery.map((i) => corpus.labelled[i]));
      return {
        side: identity[f] ? 'identity' : 'variation',
        gallery,
        fresh,
        grid: PLAYERS.flatMap((_, who) =>
          TUNES.map((_, work) =>
            mean(corpus.test, ({ tune, player }, i) =>
              tune === work && player === who ? strengths[i] : undefined,
            )!,
          ),
        ),
        holds:
          fitting(
            name,
            fresh.map((i) => corpus.test[i]),
          ) >= HOLDS,
        mixed: (['tune', 'player'] as const).every(
          (kind) => explainedBy(kind, corpus.test, strengths) > MIXED,
        ),
      };
    })
    .filter(({ gallery }) => gallery.length === GALLERY);

  const { swaps } = swapScores(model, corpus, {
    flat,
    mix(tune, manner) {
      const [a, b] = [tune, manner].map(joined);
      return halves(identity.map((kept, f) => (kept ? a[f] : b[f])));
    },
  });
  return {
    features,
    holds: share(features, ({ holds }) => holds),
    mixed: share(features, ({ mixed }) => mixed),
    swaps,
  };
}
