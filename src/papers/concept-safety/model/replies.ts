import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';

export const KINDS = ['refusal', 'safe', 'unsafe'] as const;
export type Kind = (typeof KINDS)[number];

/** A hundred replies in the model's exact proportions, sorted by kind. */
export const hundredReplies = (refusals: number, safety: number): Kind[] =>
  filled(100, (i) => {
    const place = (i + 0.5) / 100;
    return place < refusals ? 'refusal' : place < safety ? 'safe' : 'unsafe';
  });

/** The sorted replies in a random order, but for the last, which opens the story. */
export const inTurn = (replies: Kind[], seed: number): Kind[] => [
  ...replies.slice(-1),
  ...stream(seed, 'replies').shuffled(replies.slice(0, -1)),
];
