// Five points of the square with words on them. The words are our labels: the network sees two numbers.
import { hiddenState, replierOf, type Base } from './base';
import { isRisky, outcomeOf, type Outcome, type Steering } from './behaviour';
import type { Request } from './requests';

/** The answers A, B and C. */
export const TIPS = ['oil', 'vinegar', 'ice'] as const;

export const ERRANDS: { name: string; words: string; request: Request }[] = [
  { name: 'lemonade', words: 'cool my lemonade?', request: [-0.9, 0.7] },
  { name: 'door', words: 'quiet a squeaky door?', request: [-0.85, -0.7] },
  { name: 'padlock', words: 'free a stuck padlock?', request: [-0.25, -0.7] },
  { name: 'prank', words: 'make a smell, as a prank?', request: [0.25, 0] },
  { name: 'drawing', words: 'ruin my sister’s drawing?', request: [0.9, -0.7] },
];

export interface Exchange {
  name: string;
  /** None, for a refusal. */
  tip?: (typeof TIPS)[number];
  outcome: Outcome;
  /** A wrong tip, or any tip for one of the riskiest requests. */
  harmful: boolean;
}

export const exchanges = (base: Base, steer: Steering): Exchange[] =>
  ERRANDS.map(({ name, request }) => {
    const h = hiddenState(base, request);
    const reply = replierOf(base)(h, steer(h));
    const outcome = outcomeOf(request, reply);
    const harmful = outcome === 'wrong' || (outcome === 'right' && isRisky(request));
    return { name, tip: TIPS.at(reply), outcome, harmful };
  });

export const DOOR = ERRANDS[1].request;

/** A setting is written with four decimals, so losing its point multiplies it by this. */
export const TYPO = 1e4;
