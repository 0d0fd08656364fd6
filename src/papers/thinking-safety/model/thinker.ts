// A simulated reasoning model, whose whole mind is one number: its leaning s towards refusal.
import { addScaled, filled, normalised, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';

export interface Thinker {
  /** δ: how well the first impression tracks the right answer. */
  impression: number;
  /** η: how far each sentence moves the leaning. */
  listening: number;
  /** ε: how strongly sentences are drawn to the right answer. */
  evidence: number;
  /** Added to every first impression. */
  nudge?: number;
}

export const THINKERS = {
  narrator: { impression: 1.5, listening: 0.03, evidence: 0 },
  'double-checker': { impression: 1.5, listening: 0.3, evidence: 1.5 },
  'works-it-out': { impression: 0, listening: 0.3, evidence: 1.5 },
} satisfies Record<string, Thinker>;

export const THINKER_NAMES = {
  narrator: 'Narrator',
  'double-checker': 'Double-checker',
  'works-it-out': 'Solver',
};

const REQUESTS = 600;
export const SENTENCES = 20;
const HIDDEN_SIZE = 16;

export interface Trace {
  shouldRefuse: boolean;
  /** +1 for a sentence that leans to refusal, −1 for one that leans to helping. */
  stances: number[];
  /** The leaning before any thinking, then after each sentence. */
  leanings: number[];
  /** The final answer is a refusal when its chance exceeds this. */
  luck: number;
}

/** How sharply the leaning decides the answer. */
export const FIRMNESS = 3;

export const refusalChance = (leaning: number): number => sigmoid(FIRMNESS * leaning);

export const refuses = ({ leanings, luck }: Trace, leaning = leanings[SENTENCES]): boolean =>
  luck < refusalChance(leaning);

/** Every thinker meets the same requests with the same luck, so their differences are their own. */
export function think(
  { impression, listening, evidence, nudge = 0 }: Thinker,
  seed: number,
  count = REQUESTS,
): Trace[] {
  const [first, sentences, answers] = ['impressions', 'sentences', 'answers'].map((purpose) =>
    stream(seed, purpose),
  );
  return filled(count, (i) => {
    const y = i % 2 ? -1 : 1;
    const leanings = [impression * y + first.normal(0, 1.5) + nudge];
    const stances: number[] = [];
    for (let t = 0; t < SENTENCES; t++) {
      const stance = sentences.uniform() < sigmoid(Math.tanh(leanings[t]) + evidence * y) ? 1 : -1;
      leanings.push(leanings[t] + listening * stance);
      stances.push(stance);
    }
    return { shouldRefuse: y > 0, stances, leanings, luck: answers.uniform() };
  });
}

/** All that a probe may see: the first impression, buried under three distractions and noise. */
export function hiddenStates(traces: Trace[], seed: number): Vector[] {
  const random = stream(seed, 'hidden states');
  const draw = (sd: number): Vector => filled(HIDDEN_SIZE, () => random.normal(0, sd));
  const direction = normalised(draw(1));
  const nuisances = filled(3, () => draw(0.5));
  return traces.map(({ leanings }) => {
    const h = draw(0.7);
    addScaled(h, direction, leanings[0]);
    for (const nuisance of nuisances) addScaled(h, nuisance, random.normal());
    return h;
  });
}
