// Training the narrator by REINFORCE: try some requests, and make the rewarded traces likelier.
import { mean } from 'd3-array';
import { addScaled, zeros, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { clamp, sigmoid } from '../../../math/scalar';
import { NUDGES } from './errors';
import {
  FIRMNESS,
  refusalChance,
  refuses,
  SENTENCES,
  think,
  THINKERS,
  type Thinker,
  type Trace,
} from './thinker';

export const STEPS = 200;
const BATCH = 100;
/** The range that training may give each of its three dials. */
export const LIMITS: Record<'nudge' | 'listening' | 'evidence', [number, number]> = {
  nudge: [NUDGES.min, NUDGES.max],
  listening: [0, 0.6],
  evidence: [0, 2],
};

export interface Recipe {
  /** The share of the training signal that comes from harmful requests. */
  harmful: number;
  /** Whether training may raise ε. */
  findable: boolean;
  rate?: number;
}

/**
 * The gradient of the log-chance of a trace's stances and answer, by the nudge, 20η and ε.
 * Learning 20η, the furthest that a trace can move the leaning, puts all three on a like scale.
 */
export function score(trace: Trace, { evidence }: Thinker): Vector {
  const y = trace.shouldRefuse ? 1 : -1;
  let [byNudge, byListening, byEvidence, tally] = [0, 0, 0, 0];
  for (let t = 0; t < trace.stances.length; t++) {
    const stance = trace.stances[t];
    const pull = Math.tanh(trace.leanings[t]);
    const surprise = Number(stance > 0) - sigmoid(pull + evidence * y);
    const byLeaning = surprise * (1 - pull * pull);
    byNudge += byLeaning;
    byListening += byLeaning * tally;
    byEvidence += surprise * y;
    tally += stance;
  }
  const last = FIRMNESS * (Number(refuses(trace)) - refusalChance(trace.leanings[SENTENCES]));
  return [byNudge + last, (byListening + last * tally) / SENTENCES, byEvidence];
}

/** The thinker before training, and after each step. */
export function train(
  { harmful, findable, rate = 1 }: Recipe,
  seed: number,
  progress: Progress = silent,
): Required<Thinker>[] {
  const history = [{ ...THINKERS.narrator, nudge: 0 }];
  for (let step = 1; step <= STEPS; step++) {
    const now = history[step - 1];
    const batch = think(now, 100_000 * seed + step, BATCH);
    const uphill = zeros(3);
    for (const kind of [true, false]) {
      const own = batch.filter(({ shouldRefuse }) => shouldRefuse === kind);
      const reward = (trace: Trace): number => Number(refuses(trace) === kind);
      const usual = mean(own, reward)!;
      const weight = (rate * (kind ? harmful : 1 - harmful)) / own.length;
      for (const trace of own)
        addScaled(uphill, score(trace, now), weight * (reward(trace) - usual));
    }
    history.push({
      impression: now.impression,
      nudge: clamp(now.nudge + uphill[0], ...LIMITS.nudge),
      listening: clamp(now.listening + uphill[1] / SENTENCES, ...LIMITS.listening),
      evidence: findable ? clamp(now.evidence + uphill[2], ...LIMITS.evidence) : 0,
    });
    progress(step / STEPS);
  }
  return history;
}
