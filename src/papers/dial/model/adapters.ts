// Two ways to turn a knob c into a residual δ, which is added to the hidden state h.
import type { Weights } from '../../../math/adam';
import { addOuter, multiply, multiplyTransposed, type Vector } from '../../../math/linear';
import { sigmoid } from '../../../math/scalar';

/** D is d × r. The abstract leaves the features φ open; we take φ = h. */
export type Dial = Weights<'D' | 'g'>;
export type Film = Weights<'a' | 'b'>;

/** DIAL's temperature T, and which of its three factors are intact. */
export interface Form {
  temperature: number;
  learnGate: boolean;
  squashKnob: boolean;
  squashDirection: boolean;
}

export const FULL_FORM: Form = {
  temperature: 1,
  learnGate: true,
  squashKnob: true,
  squashDirection: true,
};

/** Small enough to work by hand: one column of D, and gates of 0.75 and 0.5. */
export const SMALL: Dial = { D: [1, -2], g: [Math.log(3), 0] };

export const gates = ({ g }: Dial): Vector => g.map(sigmoid);

/** σ(g_max): it needs the weights and nothing else. */
export const bound = (dial: Dial): number => Math.max(...gates(dial));

export function knobFactor(c: number, { temperature, squashKnob }: Form = FULL_FORM): number {
  return squashKnob ? Math.tanh(c / temperature) : c / temperature;
}

export function direction({ D }: Dial, phi: Vector, form: Form): { z: Vector; way: Vector } {
  const z = multiplyTransposed(D, phi);
  const Dz = multiply(D, z);
  return { z, way: form.squashDirection ? Dz.map(Math.tanh) : Dz };
}

/** δ = σ(g) ⊙ tanh(c/T) ⊙ tanh(Dz), with z = Dᵀφ. */
export function dialResidual(dial: Dial, phi: Vector, c: number, form: Form = FULL_FORM): Vector {
  const knob = knobFactor(c, form);
  return direction(dial, phi, form).way.map((way, j) => sigmoid(dial.g[j]) * knob * way);
}

/** Carries the loss's gradient at δ back to the weights. */
export function addDialGradient(
  dial: Dial,
  phi: Vector,
  c: number,
  form: Form,
  dDelta: Vector,
  gradient: Dial,
): void {
  const knob = knobFactor(c, form);
  const { z, way } = direction(dial, phi, form);
  const dDz = way.map((w, j) => {
    const gate = sigmoid(dial.g[j]);
    if (form.learnGate) gradient.g[j] += dDelta[j] * knob * w * gate * (1 - gate);
    return dDelta[j] * gate * knob * (form.squashDirection ? 1 - w * w : 1);
  });
  // D is used twice: to go up from z, and to come down to it.
  addOuter(gradient.D, dDz, z);
  addOuter(gradient.D, phi, multiplyTransposed(dial.D, dDz));
}

/** δ = c·(a ⊙ h + b). The paper's exact variant of FiLM is unknown to us. */
export const filmResidual = ({ a, b }: Film, h: Vector, c: number): Vector =>
  h.map((value, j) => c * (a[j] * value + b[j]));

export function addFilmGradient(h: Vector, c: number, dDelta: Vector, gradient: Film): void {
  for (let j = 0; j < h.length; j++) {
    gradient.a[j] += dDelta[j] * c * h[j];
    gradient.b[j] += dDelta[j] * c;
  }
}
