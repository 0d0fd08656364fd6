import { adam, copyOf } from '../../../math/adam';
import { shared } from '../../../math/cache';
import { addScaled, filled, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { stream } from '../../../math/random';
import { clamp } from '../../../math/scalar';
import { renormalise, untrained, type Autoencoder } from './autoencoder';
import { corpusOf, type Habits } from './corpus';
import { batchLoss, type Objective } from './losses';
import { TUNES, WIDTH } from './music';

export const STEPS = 400;
export const STEPS_APART = 40;
/** Steps of reconstruction alone. The contrastive losses then fade in over as many again. */
const WARM_UP = 80;
const TAKES_PER_BATCH = 4;

export const DUAL: Objective = { identity: 3, variation: 3, negatives: 'pivots' };
export const PLAIN: Objective = { ...DUAL, identity: 0, variation: 0 };

interface Watchers {
  progress?: Progress;
  /** Sees the model before the first step and after each one. */
  watch?: (model: Autoencoder, step: number) => void;
}

export function train(
  recordings: { tune: number; x: Vector }[],
  objective: Objective,
  seed: number,
  { progress = silent, watch }: Watchers = {},
): Autoencoder {
  const model = untrained(stream(seed, 'weights'));
  const move = adam(model, 0.01);
  const { normal, shuffled } = stream(seed, 'batches');
  const works = TUNES.map((_, work) => recordings.filter(({ tune }) => tune === work));
  // Stand-ins for a change of room or microphone.
  const colourings = filled(4, () => filled(WIDTH, () => normal()));
  function altered(x: Vector): Vector {
    const copy = x.map((value) => normal(value, 0.1));
    for (const colouring of colourings) addScaled(copy, colouring, normal(0, 0.25));
    return copy;
  }

  watch?.(model, 0);
  for (let step = 1; step <= STEPS; step++) {
    const batch = works
      .flatMap((takes) => shuffled(takes).slice(0, TAKES_PER_BATCH))
      .map(({ tune, x }) => ({ tune, x, copy: altered(x) }));
    const ramp = clamp(step / WARM_UP - 1, 0, 1);
    const [identity, variation] = [ramp * objective.identity, ramp * objective.variation];
    move(batchLoss(model, batch, { ...objective, identity, variation }).gradient);
    renormalise(model);
    watch?.(model, step);
    progress(step / STEPS);
  }
  return model;
}

/** The model before training and after every `STEPS_APART` steps, on recordings without habits. */
export const snapshotsOf = shared(
  'dc-sae/snapshots',
  ({ seed, objective }: { seed: number; objective: Objective }, progress) => {
    const snapshots: Autoencoder[] = [];
    train(corpusOf(seed).training, objective, seed, {
      progress,
      watch(model, step) {
        if (step % STEPS_APART === 0) snapshots.push(copyOf(model));
      },
    });
    return snapshots;
  },
);

export const trained = (
  seed: number,
  objective: Objective,
  habits: Habits,
  progress: Progress,
): Autoencoder =>
  habits.typecasting || habits.improvisation
    ? train(corpusOf(seed, habits).training, objective, seed, { progress })
    : snapshotsOf({ seed, objective }, progress).at(-1)!;
