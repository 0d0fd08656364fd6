// Player labels enter here, after training, and only to choose a direction.
import { mean } from 'd3-array';
import { argmax, dot, filled, normalised, zeros, type Vector } from '../../../math/linear';
import { centroid } from '../../../math/multivariate';
import type { Random } from '../../../math/random';
import { decode, encode, FEATURES, type Autoencoder } from './autoencoder';
import { unrotate, type Corpus } from './corpus';
import { judge, NOTES, PLAYERS, WIDTH, type Performance } from './music';
import { share } from './probes';

/** The whole gap between two players; twice its largest feature; or as far in a random direction. */
export type Route = 'all' | 'one' | 'random';

/** The change to a performance at strength 1. */
export type Push = Vector;

export const steer = (performance: Performance, push: Push, strength: number): Performance =>
  performance.map((value, i) => value + strength * push[i]);

/** The push from every player to every other, as `pushes[source][target]`. */
export function pushesOf(
  model: Autoencoder,
  corpus: Corpus,
  route: Route,
  random: Random,
): Push[][] {
  const habits = PLAYERS.map((_, who) =>
    centroid(
      corpus.labelled
        .filter(({ player }) => player === who)
        .map(({ x }) => encode(model, x).variation),
    ),
  );
  const linear = { decoder: model.decoder, decoderBias: zeros(WIDTH) };
  return habits.map((source) =>
    habits.map((target) => {
      const gap = target.map((value, f) => value - source[f]);
      const top = argmax(gap);
      const features = route === 'all' ? gap : gap.map((value, f) => (f === top ? 2 * value : 0));
      const shift = decode(linear, { identity: zeros(FEATURES), variation: features });
      if (route !== 'random') return unrotate(corpus, shift);
      const length = Math.sqrt(dot(shift, shift));
      const anywhere = normalised(filled(WIDTH, () => random.normal()));
      return anywhere.map((value) => length * value);
    }),
  );
}

/** Every held-out recording, pushed at strength 1 towards each other player. Drift is in semitones. */
export function steeringScores(
  { test }: Corpus,
  pushes: Push[][],
): { reached: number; drift: number } {
  const trials = test.flatMap(({ performance, player }) =>
    pushes[player]
      .map((push, target) => ({
        arrived: judge(steer(performance, push, 1)).player === target,
        drift: 3 * mean(push.slice(0, NOTES), Math.abs)!,
      }))
      .filter((_, target) => target !== player),
  );
  return {
    reached: share(trials, ({ arrived }) => arrived),
    drift: mean(trials, ({ drift }) => drift)!,
  };
}
