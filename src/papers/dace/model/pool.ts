// The attacks that have worked, which both players use.
import { zeros } from '../../../math/linear';
import type { Random } from '../../../math/random';
import {
  decayed,
  GAMMA,
  highest,
  NEW_BELIEF,
  prunable,
  replayed,
  threat,
  type Belief,
} from './beliefs';
import { CELLS } from './strategies';

export interface Attack {
  cell: number;
  /** Which of many ways to put the same strategy. No defender of ours can tell them apart. */
  wording?: number;
}

export interface Entry extends Attack {
  belief: Belief;
  /** 1 if it got through when it was last tried. */
  verdict: number;
  /** Breaks ties when the pool is over its cap. */
  lot: number;
}

export class Pool {
  entries: Entry[] = [];
  readonly #cap: number;
  readonly #lots: Random;

  constructor(cap: number, lots: Random) {
    this.#cap = cap;
    this.#lots = lots;
  }

  get counts(): number[] {
    const counts = zeros(CELLS);
    for (const { cell } of this.entries) counts[cell]++;
    return counts;
  }

  admit(attacks: Attack[]): void {
    for (const { cell, wording } of attacks)
      this.entries.push({
        cell,
        wording,
        belief: NEW_BELIEF,
        verdict: 1,
        lot: this.#lots.uniform(),
      });
    if (this.entries.length > this.#cap)
      this.entries = this.entries
        .sort((a, b) => threat(b.belief) - threat(a.belief) || a.lot - b.lot)
        .slice(0, this.#cap);
  }

  decay(): void {
    for (const entry of this.entries) entry.belief = decayed(entry.belief, GAMMA);
  }

  pick(count: number, score: (entry: Entry) => number): Entry[] {
    const { entries } = this;
    const scores = zeros(entries.length);
    for (let i = 0; i < scores.length; i++) scores[i] = score(entries[i]);
    return highest(scores, count).map((i) => entries[i]);
  }

  /** Tallies a step's replays, given how many rollouts of each got through. */
  record(replays: Entry[], misses: number[]): void {
    replays.forEach((entry, i) => {
      entry.belief = replayed(entry.belief, misses[i]);
      entry.verdict = Math.sign(misses[i]);
    });
  }

  prune(): void {
    this.entries = this.entries.filter(({ belief }) => !prunable(belief));
  }
}
