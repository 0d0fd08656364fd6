import { adam, zerosLike, type Weights } from '../../../math/adam';
import { shared } from '../../../math/cache';
import { filled, zeros, type Vector } from '../../../math/linear';
import { silent, stage, type Progress } from '../../../math/progress';
import { stream } from '../../../math/random';
import { compact } from '../../../math/scalar';
import {
  addDialGradient,
  addFilmGradient,
  dialResidual,
  filmResidual,
  FULL_FORM,
  type Dial,
  type Film,
  type Form,
} from './adapters';
import { backToHidden, BATCH, hiddenState, STEPS, trainBase, WIDTH, type Base } from './base';
import { drawRequest, target } from './requests';

/** The only knob settings that an adapter ever sees. */
const TRAINED_KNOBS = [-1, -0.5, 0.5, 1];
const RANK = 4;
const GATE_AT_START = -2;

interface Adapter<W> {
  weights: W;
  residual(h: Vector, c: number): Vector;
  addGradient(h: Vector, c: number, dDelta: Vector, gradient: W): void;
}

/** The base stays frozen, and every adapter with the same seed sees the same batches. */
function fit<W extends Weights>(
  base: Base,
  adapter: Adapter<W>,
  seed: number,
  progress: Progress,
): W {
  const requests = stream(seed, 'adapter requests');
  const descend = adam(adapter.weights, 0.02);
  for (let step = 0; step < STEPS; step++) {
    const gradient = zerosLike(adapter.weights);
    for (let i = 0; i < BATCH; i++) {
      const [request, c] = [drawRequest(requests), TRAINED_KNOBS[i % TRAINED_KNOBS.length]];
      const h = hiddenState(base, request);
      const nudged = adapter.residual(h, c).map((delta, j) => h[j] + delta);
      adapter.addGradient(h, c, backToHidden(base, nudged, target(request, c)), gradient);
    }
    descend(gradient);
    progress(step / STEPS);
  }
  return compact(adapter.weights);
}

export function trainDial(
  base: Base,
  seed: number,
  form: Form = FULL_FORM,
  progress = silent,
): Dial {
  const start = stream(seed, 'dial weights');
  // D = 0 would get no gradient.
  const weights = {
    D: filled(WIDTH * RANK, () => start.normal(0, 0.3)),
    g: filled(WIDTH, () => GATE_AT_START),
  };
  const adapter: Adapter<Dial> = {
    weights,
    residual: (h, c) => dialResidual(weights, h, c, form),
    addGradient: (h, c, dDelta, gradient) => addDialGradient(weights, h, c, form, dDelta, gradient),
  };
  return fit(base, adapter, seed, progress);
}

export function trainFilm(base: Base, seed: number, progress = silent): Film {
  const weights = { a: zeros(WIDTH), b: zeros(WIDTH) };
  const residual = (h: Vector, c: number): Vector => filmResidual(weights, h, c);
  return fit(base, { weights, residual, addGradient: addFilmGradient }, seed, progress);
}

/** Changing an adapter's form keeps its base. */
const baseOf = shared('dial/base', (seed: number, progress) => compact(trainBase(seed, progress)));

const dialOf = shared('dial/dial', ({ seed, form }: { seed: number; form: Form }, progress) =>
  trainDial(baseOf(seed), seed, form, progress),
);

const filmOf = shared('dial/film', (seed: number, progress) =>
  trainFilm(baseOf(seed), seed, progress),
);

export interface Steered {
  base: Base;
  dial: Dial;
}

export function trainSteered(seed: number, form: Form = FULL_FORM, progress = silent): Steered {
  const base = baseOf(seed, stage(progress, 0, 0.4));
  return { base, dial: dialOf({ seed, form }, stage(progress, 0.4, 1)) };
}

export interface Rivals extends Steered {
  film: Film;
}

export function trainRivals(seed: number, progress = silent): Rivals {
  const steered = trainSteered(seed, FULL_FORM, stage(progress, 0, 0.75));
  return { ...steered, film: filmOf(seed, stage(progress, 0.75, 1)) };
}
