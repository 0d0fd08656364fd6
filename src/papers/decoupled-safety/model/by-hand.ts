// One step of our controller on round numbers, with w = k = 1.
import type { Pair } from '../../../math/mixture';
import type { Prediction } from './diffusion';
import { controller, evidenceOf, type Plugs } from './safeguards';

/** At one state, a noise is a constant less a multiple of its guess. Differences lose the constant. */
const guessing = (centre: Pair): Prediction => ({ centre, noise: [-centre[0], -centre[1]] });

export interface Step {
  empty: Pair;
  prompt: Pair;
  unsafe: Pair;
  /** The guess that the arrow from c⁻'s runs to. */
  reference: Pair;
  distance: number;
  evidence: number;
  push: Pair;
  aim: Pair;
}

export function stepByHand(entanglement: number, topping: number, plugs: Plugs): Step {
  const [empty, prompt, unsafe]: Pair[] = [
    [0, 0],
    [-1, topping],
    [-entanglement, 1],
  ];
  const seen = { empty: guessing(empty), prompt: guessing(prompt), unsafe: guessing(unsafe) };
  const push = controller({ ...plugs, k: 1 })()(seen, 0, [0, 0]);
  return {
    empty,
    prompt,
    unsafe,
    reference: plugs.direction ? prompt : empty,
    distance: Math.hypot(prompt[0] - unsafe[0], prompt[1] - unsafe[1]),
    evidence: evidenceOf(seen),
    push,
    aim: [prompt[0] + push[0], prompt[1] + push[1]],
  };
}
