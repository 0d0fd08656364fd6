// Trains an adapter on a frozen network, whatever that network's task is.
import { adam, zerosLike, type Weights } from '../../../math/adam';
import { filled, zeros, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { stream, type Random } from '../../../math/random';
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
import { BATCH, STEPS, WIDTH } from './base';

/** The only knob settings that an adapter ever sees. */
const TRAINED_KNOBS = [-1, -0.5, 0.5, 1];
const RANK = 4;
const GATE_AT_START = -2;

export interface Course {
  seed: number;
  rate: number;
  /** Draws an example: its hidden state, and the loss's gradient at a nudged one. */
  draw(random: Random, c: number): { h: Vector; back(nudged: Vector): Vector };
}

interface Adapter<W> {
  weights: W;
  residual(h: Vector, c: number): Vector;
  addGradient(h: Vector, c: number, dDelta: Vector, gradient: W): void;
}

/** Every adapter with the same seed sees the same batches. */
function fit<W extends Weights>(
  adapter: Adapter<W>,
  { seed, rate, draw }: Course,
  progress: Progress,
): W {
  const examples = stream(seed, 'adapter requests');
  const descend = adam(adapter.weights, rate);
  for (let step = 0; step < STEPS; step++) {
    const gradient = zerosLike(adapter.weights);
    for (let i = 0; i < BATCH; i++) {
      const c = TRAINED_KNOBS[i % TRAINED_KNOBS.length];
      const { h, back } = draw(examples, c);
      const nudged = adapter.residual(h, c).map((delta, j) => h[j] + delta);
      adapter.addGradient(h, c, back(nudged), gradient);
    }
    descend(gradient);
    progress(step / STEPS);
  }
  return compact(adapter.weights);
}

export function fitDial(course: Course, form: Form = FULL_FORM, progress = silent): Dial {
  const start = stream(course.seed, 'dial weights');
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
  return fit(adapter, course, progress);
}

export function fitFilm(course: Course, progress = silent): Film {
  const weights = { a: zeros(WIDTH), b: zeros(WIDTH) };
  const residual = (h: Vector, c: number): Vector => filmResidual(weights, h, c);
  return fit({ weights, residual, addGradient: addFilmGradient }, course, progress);
}
