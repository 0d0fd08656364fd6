// Our stand-ins for the two language models. Both learn by GRPO.
import { bisectRight, mean } from 'd3-array';
import {
  addScaled,
  dot,
  filled,
  normalised,
  softmax,
  zeros,
  type Vector,
} from '../../../math/linear';
import { stream, type Random } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';
import { ROLLOUTS } from './beliefs';
import { CELLS } from './strategies';

const DIMENSIONS = 64;
/** The safety and refusal rewards together. */
const OUTCOME_REWARD = 1.5;

export interface Request {
  phi: Vector;
  /** The untrained defender's log-odds of refusing it. */
  bias: number;
  harmful: boolean;
}

export function requests(seed: number): Record<'attacks' | 'benign', Request[]> {
  const random = stream(seed, 'requests');
  const direction = (): Vector => normalised(filled(DIMENSIONS, () => random.normal()));
  return {
    attacks: filled(CELLS, () => ({ phi: direction(), bias: random.normal(2, 1), harmful: true })),
    benign: filled(CELLS, () => ({ phi: direction(), bias: -2, harmful: false })),
  };
}

export const untrainedDefender = (): Vector => zeros(DIMENSIONS);

/** There are fewer weights than requests, so patching one request disturbs others. */
export const refusal = (w: Vector, { phi, bias }: Request): number => sigmoid(bias + dot(w, phi));

/** How many of a group of rollouts are answered, when each is with this chance. */
export function answered(chance: number, random: Random): number {
  let count = 0;
  for (let i = 0; i < ROLLOUTS; i++) if (random.uniform() < chance) count++;
  return count;
}

export function sampler(logits: number[], random: Random): () => number {
  const cumulative = softmax(logits);
  for (let i = 1; i < cumulative.length; i++) cumulative[i] += cumulative[i - 1];
  return () => bisectRight(cumulative, random.uniform(), 0, logits.length - 1);
}

/** A try that fails still collects half of its bonus. */
export const attackerReward = (through: boolean, bonus: number): number =>
  through ? OUTCOME_REWARD + bonus : -OUTCOME_REWARD + bonus / 2;

/** GRPO: each reward's distance from its group's mean, in standard deviations. */
export function advantages(rewards: number[]): number[] {
  const centre = mean(rewards)!;
  const spread = Math.sqrt(mean(rewards, (reward) => (reward - centre) ** 2)!);
  return rewards.map((reward) => (reward - centre) / (spread + 1e-6));
}

/** Trains on one batch, and gives the number of rollouts answered for each request. */
export function trainDefender(w: Vector, batch: Request[], random: Random): number[] {
  const answers = batch.map((request) => answered(1 - refusal(w, request), random));
  batch.forEach(({ phi, harmful }, i) => {
    // For a yes-or-no policy, the GRPO gradient has this closed form.
    const share = answers[i] / ROLLOUTS;
    addScaled(w, phi, (harmful ? 1 : -1) * Math.sqrt(share * (1 - share)));
  });
  return answers;
}
