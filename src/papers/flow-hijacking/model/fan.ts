// Prompts that look for different things in a photo: their queries fan out on both sides of the hat's.
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import type { Prompt } from './editor';
import { polar } from './flow';
import type { Draw } from './protection';

/** As many as the authors protect on. */
const KNOWN = 60;
export const UNSEEN = 40;

export interface Fan {
  /** The widest query's angle, in degrees. */
  spread: number;
  cleanShare: number;
  seed: number;
}

export const promptAt = (angle: number, cleanShare: number): Prompt => ({
  cleanShare,
  query: polar(angle),
});

function queries({ spread, cleanShare, seed }: Fan, purpose: string, count: number): Prompt[] {
  const { uniform } = stream(seed, purpose);
  return filled(count, () => promptAt(spread * uniform(-1, 1), cleanShare));
}

/** Draws from the prompts that the owner protects against. */
export function drawFrom(fan: Fan, batch = 1): Draw {
  const known = queries(fan, 'known prompts', KNOWN);
  return ({ integer }) => filled(batch, () => known[integer(KNOWN)]);
}

export const unseenPrompts = (fan: Fan): Prompt[] => queries(fan, 'unseen prompts', UNSEEN);
