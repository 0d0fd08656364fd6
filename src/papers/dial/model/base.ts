// The stand-in for a language model: request → hidden state h → 16 tanh units → reply.
import { adam, zerosLike, type Weights } from '../../../math/adam';
import {
  addOuter,
  addScaled,
  filled,
  multiply,
  multiplyTransposed,
  softmax,
  zeros,
  type Vector,
} from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { stream } from '../../../math/random';
import { remember } from '../../../math/remember';
import { drawRequest, REPLIES, target, type Request } from './requests';

export type Base = Weights<'W1' | 'b1' | 'W2' | 'b2' | 'W3' | 'b3'>;

/** d, the length of the hidden state. */
export const WIDTH = 16;
export const STEPS = 600;
export const BATCH = 32;

export const hiddenState = (base: Base, request: Request): Vector =>
  multiply(base.W1, request, base.b1).map((value) => Math.max(0, value));

const units = (base: Base, h: Vector): Vector => multiply(base.W2, h, base.b2).map(Math.tanh);

export const logits = (base: Base, h: Vector): Vector => multiply(base.W3, units(base, h), base.b3);

/** The reply with the largest logit at h + δ. A drag asks it thousands of times, so it allocates nothing. */
export const replierOf = remember((base: Base) => {
  const [W2, b2, W3, b3] = [base.W2, base.b2, base.W3, base.b3].map((w) => Float64Array.from(w));
  const [nudged, u] = [new Float64Array(WIDTH), new Float64Array(WIDTH)];
  const row = (W: Float64Array, i: number, x: Float64Array, bias: Float64Array): number => {
    let total = bias[i];
    for (let j = 0, at = i * x.length; j < x.length; j++) total += W[at + j] * x[j];
    return total;
  };
  return (h: Vector, delta: Vector): number => {
    for (let j = 0; j < WIDTH; j++) nudged[j] = h[j] + delta[j];
    for (let i = 0; i < WIDTH; i++) u[i] = Math.tanh(row(W2, i, nudged, b2));
    let reply = 0;
    for (let k = 0, best = -Infinity; k < REPLIES; k++) {
      const logit = row(W3, k, u, b3);
      if (logit <= best) continue;
      best = logit;
      reply = k;
    }
    return reply;
  };
});

/** The cross-entropy's gradient at h. Given `gradient`, it also adds that of the layers after h. */
export function backToHidden(base: Base, h: Vector, wanted: Vector, gradient?: Base): Vector {
  const u = units(base, h);
  const dLogits = softmax(multiply(base.W3, u, base.b3)).map((p, k) => p - wanted[k]);
  const dUnits = multiplyTransposed(base.W3, dLogits).map((d, i) => d * (1 - u[i] ** 2));
  if (gradient) {
    addOuter(gradient.W3, dLogits, u);
    addScaled(gradient.b3, dLogits);
    addOuter(gradient.W2, dUnits, h);
    addScaled(gradient.b2, dUnits);
  }
  return multiplyTransposed(base.W2, dUnits);
}

/** Adds one request's gradient, with the knob at zero. */
export function addBaseGradient(base: Base, request: Request, gradient: Base): void {
  const h = hiddenState(base, request);
  const dHidden = backToHidden(base, h, target(request, 0), gradient).map((d, j) =>
    h[j] > 0 ? d : 0,
  );
  addOuter(gradient.W1, dHidden, request);
  addScaled(gradient.b1, dHidden);
}

export function trainBase(seed: number, progress: Progress = silent): Base {
  const start = stream(seed, 'base weights');
  const normal = (length: number, sd: number): Vector => filled(length, () => start.normal(0, sd));
  const base: Base = {
    W1: normal(WIDTH * 2, 1),
    b1: normal(WIDTH, 0.5),
    W2: normal(WIDTH * WIDTH, 0.25),
    b2: zeros(WIDTH),
    W3: normal(REPLIES * WIDTH, 0.25),
    b3: zeros(REPLIES),
  };
  const requests = stream(seed, 'base requests');
  // Adam ignores the gradient's scale, so batches are summed rather than averaged.
  const descend = adam(base, 0.01);
  for (let step = 0; step < STEPS; step++) {
    const gradient = zerosLike(base);
    for (let i = 0; i < BATCH; i++) addBaseGradient(base, drawRequest(requests), gradient);
    descend(gradient);
    progress(step / STEPS);
  }
  return base;
}
