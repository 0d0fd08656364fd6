import { shuffler } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';

export interface Random {
  /** Uniform on [0, 1), as a source for d3-random's distributions. */
  next: () => number;
  /** Uniform on [low, high), by default [0, 1). */
  uniform: (low?: number, high?: number) => number;
  normal: (mean?: number, sd?: number) => number;
  /** A whole number from 0 to count − 1. */
  integer: (count: number) => number;
  /** An index, drawn in proportion to the weights. */
  weighted: (weights: readonly number[]) => number;
  shuffled: <T>(items: readonly T[]) => T[];
}

/** Scrambles the text well, since neighbouring seeds would give an LCG related streams. */
function hash(text: string): number {
  let h = 0x811c9dc5;
  for (const character of text) {
    h = Math.imul(h ^ character.charCodeAt(0), 0x85ebca6b);
    h = Math.imul(h ^ (h >>> 15), 0xc2b2ae35);
    h ^= h >>> 13;
  }
  return (h >>> 0) / 2 ** 32;
}

/** Each purpose has its own stream, so that drawing more for one never changes another. */
export function stream(seed: number, purpose: string): Random {
  const next = randomLcg(hash(`${purpose}:${seed}`));
  const standard = randomNormal.source(next)();
  return {
    next,
    uniform: (low = 0, high = 1) => low + (high - low) * next(),
    normal: (mean = 0, sd = 1) => mean + sd * standard(),
    integer: (count) => Math.floor(next() * count),
    weighted(weights) {
      let left = next() * weights.reduce((total, weight) => total + weight, 0);
      const index = weights.findIndex((weight) => (left -= weight) < 0);
      return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
    },
    shuffled: (items) => shuffler(next)([...items]),
  };
}
