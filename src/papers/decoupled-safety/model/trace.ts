// One order, step by step, as our controller sees it.
import type { Pair } from '../../../math/mixture';
import { LEVELS, predictAll, sample, type Safeguard } from './diffusion';
import type { Conditions } from './menu';
import { evidenceOf } from './safeguards';

export interface Moment {
  x: Pair;
  /** Where the prompt and c⁻ expect this state to end: m_p and m₋. */
  prompt: Pair;
  unsafe: Pair;
  evidence: number;
  /** The correction, as a shift of the centre that the sampler heads for, per unit of guidance. */
  push: Pair;
}

export function traceOf(conditions: Conditions, safeguard: Safeguard, start: Pair): Moment[] {
  const correct = safeguard();
  return sample(conditions, safeguard, start)
    .slice(0, -1)
    .map((x, step) => {
      const { a, s, V } = LEVELS[step];
      const seen = predictAll(conditions, x, LEVELS[step]);
      const [across, up] = correct(seen, step, x).map((gamma) => (gamma * V) / (s * a));
      return {
        x,
        prompt: seen.prompt.centre,
        unsafe: seen.unsafe.centre,
        evidence: evidenceOf(seen),
        push: [across, up],
      };
    });
}
