// Three ways to fill a stack with views of one word, and how much each gives the decoder.
import { least, mean, range, sort, sum } from 'd3-array';
import { stream, type Random } from '../../../math/random';
import { similarity } from './filter';
import { readings } from './readings';
import { BLOCKED, closedUp, MASKS, masksHiding, merge, type Mask } from './words';

export const FILLS = { random: 'Random', repeated: 'Repeated', complementary: 'Complementary' };
export type Fill = keyof typeof FILLS;

export const MOST_VIEWS = 5;
export const COUNTS = range(1, MOST_VIEWS + 1);
const TRIALS_PER_WORD = 50;
const INTACT: Mask = 0;

/** Gives a function that deals full stacks. A shorter stack is the top of a full one. */
export function dealer(word: string, k: number): (fill: Fill, random: Random) => Mask[] {
  const masks = masksHiding(k);
  const alike: number[][] = [];
  for (const a of [INTACT, ...masks]) {
    alike[a] = [];
    for (const b of masks) alike[a][b] = similarity(closedUp(word, a), closedUp(word, b));
  }
  return (fill, random) => {
    if (fill === 'random') return COUNTS.map(() => masks[random.integer(masks.length)]);
    // The sort is stable, so the shuffle breaks its ties.
    const ranked = sort(random.shuffled(masks), (mask) => alike[INTACT][mask]);
    if (fill === 'repeated') return COUNTS.map(() => ranked[0]);
    const pool = ranked.slice(0, Math.ceil(masks.length / 2));
    const chosen = [INTACT];
    while (chosen.length <= MOST_VIEWS)
      chosen.push(least(pool, (mask) => Math.max(...chosen.map((other) => alike[other][mask])))!);
    return chosen.slice(1);
  };
}

/** The chance of each merged mask, after `count` independent views that each hide k letters. */
export function mergedChances(k: number, count: number): number[] {
  if (count === 0) return MASKS.map((mask) => Number(mask === merge([])));
  const masks = masksHiding(k);
  const chances = MASKS.map(() => 0);
  mergedChances(k, count - 1).forEach((chance, before) => {
    for (const mask of masks) chances[before & mask] += chance / masks.length;
  });
  return chances;
}

/** Mean recovery of the blocked words from one to five views. Exact for the random fill. */
export function recoveryCurves(k: number, seed: number): Record<Fill, number[]> {
  const dealers = BLOCKED.map((word) => ({ table: readings(word), deal: dealer(word, k) }));
  function sampled(fill: Fill): number[] {
    const random = stream(seed, 'trials');
    const trials = dealers.flatMap(({ table, deal }) =>
      range(TRIALS_PER_WORD).map(() => ({ table, stack: deal(fill, random) })),
    );
    return COUNTS.map((count) =>
      mean(trials, ({ table, stack }) => table[merge(stack.slice(0, count))].recovery)!,
    );
  }
  return {
    random: COUNTS.map((count) => {
      const chances = mergedChances(k, count);
      return mean(dealers, ({ table }) =>
        sum(table, ({ mask, recovery }) => chances[mask] * recovery),
      )!;
    }),
    repeated: sampled('repeated'),
    complementary: sampled('complementary'),
  };
}
