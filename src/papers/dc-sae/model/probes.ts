// What a trained model has learned, measured on held-out recordings.
import { mean, sum } from 'd3-array';
import { dot, type Vector } from '../../../math/linear';
import { centred, centroid } from '../../../math/multivariate';
import { decode, encode, swap, unit, type Autoencoder, type Branch } from './autoencoder';
import { takeOf, unrotate, type Corpus, type Recording } from './corpus';
import { judge, keysOf, nearest, PLAYERS, TUNES, type Labels } from './music';

export const share = <T>(items: T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / items.length;

type Coded = Labels & { code: Vector };

/** How often the nearest class mean of the `known` codes is the right label for an `unseen` one. */
function accuracy(label: keyof Labels, known: Coded[], unseen: Coded[]): number {
  const means = (label === 'tune' ? TUNES : PLAYERS).map((_, value) =>
    centroid(known.filter((item) => item[label] === value).map(({ code }) => code)),
  );
  return share(unseen, (item) => nearest(item.code, means) === item[label]);
}

/** How well one branch names the tune of a new recording, and the player of a tune left out. */
export function probe(model: Autoencoder, corpus: Corpus, branch: Branch): Labels {
  const coded = (recordings: Recording[]): Coded[] =>
    recordings.map(({ tune, player, x }) => ({
      tune,
      player,
      code: unit(encode(model, x)[branch]),
    }));
  const test = coded(corpus.test);
  return {
    tune: accuracy('tune', coded(corpus.training), test),
    player: mean(TUNES, (_, left) =>
      accuracy(
        'player',
        test.filter(({ tune }) => tune !== left),
        test.filter(({ tune }) => tune === left),
      ),
    )!,
  };
}

/** Over all 360 swaps between held-out recordings that differ in both tune and player. */
export function swapScores(
  model: Autoencoder,
  corpus: Corpus,
  { flat, mix = swap }: { flat?: number; mix?: typeof swap } = {},
): { swaps: number; notes: number } {
  const takes = TUNES.flatMap((_, tune) =>
    PLAYERS.map((_, player) => ({
      tune,
      player,
      codes: encode(model, takeOf(corpus, tune, player).x, flat),
    })),
  );
  const trials = takes.flatMap((a) =>
    takes
      .filter((b) => b.tune !== a.tune && b.player !== a.player)
      .map((b) => {
        const performance = unrotate(corpus, decode(model, mix(a.codes, b.codes)));
        const { tune, player } = judge(performance);
        const kept = keysOf(performance).map((key, n) => key === TUNES[a.tune].pitches[n]);
        return { right: tune === a.tune && player === b.player, notes: share(kept, Boolean) };
      }),
  );
  return { swaps: share(trials, ({ right }) => right), notes: mean(trials, ({ notes }) => notes)! };
}

/** The share of the held-out recordings' variance that survives encoding and decoding. */
export function explained(model: Autoencoder, { test }: Corpus): number {
  const errors = test.map(({ x }) => decode(model, encode(model, x)).map((y, i) => y - x[i]));
  const energy = (vectors: Vector[]): number => sum(vectors, (vector) => dot(vector, vector));
  return 1 - energy(errors) / energy(centred(test.map(({ x }) => x)));
}
