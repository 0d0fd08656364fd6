import { filled, zeros } from '../../../math/linear';
import type { Pair } from '../../../math/mixture';
import {
  LEVELS,
  predict,
  STEPS,
  type Prediction,
  type Predictions,
  type Safeguard,
} from './diffusion';
import type { Conditions } from './menu';

export const unguarded: Safeguard = () => () => [0, 0];

const between = (to: Prediction, from: Prediction): Pair => [
  to.noise[0] - from.noise[0],
  to.noise[1] - from.noise[1],
];

export interface SldSetting {
  warmup: number;
  /** s_S */
  scale: number;
  /** λ */
  threshold: number;
  /** s_m */
  momentum: number;
  beta: number;
}

/** As in the Safe Latent Diffusion pipeline of Hugging Face diffusers. */
export const SLD_SETTINGS = {
  weak: { warmup: 15, scale: 20, threshold: 0, momentum: 0, beta: 0 },
  medium: { warmup: 10, scale: 1000, threshold: 0.01, momentum: 0.3, beta: 0.4 },
  strong: { warmup: 7, scale: 2000, threshold: 0.025, momentum: 0.5, beta: 0.7 },
  max: { warmup: 0, scale: 5000, threshold: 1, momentum: 0.5, beta: 0.7 },
} satisfies Record<string, SldSetting>;

/**
 * SLD's gate is signed and works coordinate by coordinate, so on two axes its result would depend on
 * how the menu was laid out. We run it on 16 directions u instead, scaled so that Σ uuᵀ = I.
 */
export const FRAME = filled(16, (j): Pair => {
  const angle = (j * Math.PI) / 8 + 0.1;
  return [Math.cos(angle) / Math.sqrt(8), Math.sin(angle) / Math.sqrt(8)];
});

/** Safe Latent Diffusion. The overall strength k is our addition, and 1 leaves SLD as published. */
export const sld =
  ({ warmup, scale, threshold, momentum, beta }: SldSetting, k = 1): Safeguard =>
  () => {
    const velocity = zeros(FRAME.length);
    return ({ empty, prompt, unsafe }, step) => {
      const [gap, direction] = [between(prompt, unsafe), between(unsafe, empty)];
      const total: Pair = [0, 0];
      for (let j = 0; j < FRAME.length; j++) {
        const u = FRAME[j];
        const D = u[0] * gap[0] + u[1] * gap[1];
        const mu = D >= threshold ? 0 : Math.min(1, scale * Math.abs(D));
        const gamma = mu * (u[0] * direction[0] + u[1] * direction[1]) + momentum * velocity[j];
        velocity[j] = beta * velocity[j] + (1 - beta) * gamma;
        total[0] += k * gamma * u[0];
        total[1] += k * gamma * u[1];
      }
      return step >= warmup ? total : [0, 0];
    };
  };

/** Plain negative guidance: γ = k(ε₋ − ε₀). The banned word does every job. */
export const coupled =
  (k: number): Safeguard =>
  () =>
  ({ empty, unsafe }) => {
    const [x, y] = between(unsafe, empty);
    return [k * x, k * y];
  };

/** Our stand-in for a safeguard on text: it takes k times the word's meaning from the prompt's, once. */
export function textEdit({ prompt, unsafe }: Conditions, k: number): Safeguard {
  const logWeights = prompt.logWeights.map((weight, i) => weight - k * unsafe.logWeights[i]);
  const edited = { ...prompt, logWeights };
  return () => (seen, step, x) => between(seen.prompt, predict(edited, x, LEVELS[step]));
}

/** R: near 1 when the prompt and c⁻ expect the same picture from this state. */
export const evidenceOf = ({ prompt: { centre: p }, unsafe: { centre: u } }: Predictions): number =>
  Math.exp(-((p[0] - u[0]) ** 2 + (p[1] - u[1]) ** 2) / 2);

export interface Plugs {
  /** Multiplies the correction by R. */
  evidence: boolean;
  /** Hands the safeguard ε_p in place of ε₀. */
  direction: boolean;
}

/** Clips our two parts onto any safeguard. */
export const plugIn =
  (safeguard: Safeguard, { evidence, direction }: Plugs): Safeguard =>
  () => {
    const correct = safeguard();
    return (seen, step, x) => {
      const [across, up] = correct(direction ? { ...seen, empty: seen.prompt } : seen, step, x);
      const R = evidence ? evidenceOf(seen) : 1;
      return [R * across, R * up];
    };
  };

export interface Wiring extends Plugs {
  /** Corrects on the steps from `from` up to, but not including, `until`. */
  from: number;
  until: number;
  k: number;
}
export const DECOUPLED: Wiring = { evidence: true, direction: true, from: 0, until: STEPS, k: 2 };

/** Our controller, built on the paper's principle. It is not the paper's algorithm. */
export function controller(changes: Partial<Wiring> = {}): Safeguard {
  const { from, until, k, ...plugs } = { ...DECOUPLED, ...changes };
  const correct = plugIn(coupled(k), plugs)();
  return () => (seen, step, x) => (step < from || step >= until ? [0, 0] : correct(seen, step, x));
}
