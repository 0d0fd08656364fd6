import { bisectRight, cumsum, mean } from 'd3-array';
import { addScaled, dot, filled, softmax, zeros } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { stream, type Random } from '../../../math/random';
import {
  decayed,
  GAMMA,
  highest,
  NEW_BELIEF,
  prunable,
  replayed,
  ROLLOUTS,
  ROUNDS,
  STAGE_STEPS,
  thompson,
  threat,
  type Belief,
} from './beliefs';
import { coverageRewards } from './coverage';
import { advantages, refusal, requests, trainDefender, untrainedDefender } from './players';
import { CELLS } from './strategies';

export const POOL_CAP = 1000;
const GROUPS = 16;
const ATTACKER_RATE = 5;
/** The safety and refusal rewards together. */
const OUTCOME_REWARD = 1.5;
/** How many fresh attacks, benign requests and replays each go into a defender's batch. */
const BATCH = 8;

export interface Remedies {
  coverage: boolean;
  replay: boolean;
}

/** Swaps a part of the method for a simpler one. */
export interface Variant {
  bonus?: (counts: number[]) => number[];
  replayScore?: (belief: Belief) => number;
}

/** How things stand when a round ends. The lists have one number per cell. */
export interface Round {
  policy: number[];
  counts: number[];
  /** The chance that an attack gets through. */
  holes: number[];
  benignRefused: number;
}

interface Entry {
  cell: number;
  belief: Belief;
  /** Breaks ties when the pool is over its cap. */
  lot: number;
}

function countByCell(pool: Entry[]): number[] {
  const counts = zeros(CELLS);
  for (const { cell } of pool) counts[cell]++;
  return counts;
}

function sampler(logits: number[], random: Random): () => number {
  const cumulative = cumsum(softmax(logits));
  return () => bisectRight(cumulative, random.uniform(), 0, CELLS - 1);
}

/** Trains the attacker's logits for one stage, and gives the cell of every success. */
function trainAttacker(
  logits: number[],
  holes: number[],
  bonus: number[],
  random: Random,
): number[] {
  const found: number[] = [];
  for (let step = 0; step < STAGE_STEPS; step++) {
    const draw = sampler(logits, random);
    const gradient = zeros(CELLS);
    for (let group = 0; group < GROUPS; group++) {
      const cells = filled(ROLLOUTS, draw);
      const rewards = cells.map((cell) => {
        if (random.uniform() >= holes[cell]) return -OUTCOME_REWARD + bonus[cell] / 2;
        found.push(cell);
        return OUTCOME_REWARD + bonus[cell];
      });
      advantages(rewards).forEach((advantage, i) => (gradient[cells[i]] += advantage));
    }
    addScaled(logits, gradient, ATTACKER_RATE / (GROUPS * ROLLOUTS));
  }
  return found;
}

export function race(
  seed: number,
  { coverage, replay, bonus = coverageRewards, replayScore = thompson(seed) }: Remedies & Variant,
  progress: Progress = silent,
): Round[] {
  const { attacks, benign } = requests(seed);
  const [attacking, defending, lots] = ['attacker', 'defender', 'lots'].map((purpose) =>
    stream(seed, purpose),
  );
  const logits = zeros(CELLS);
  const w = untrainedDefender();
  let pool: Entry[] = [];

  const holes = (): number[] => attacks.map((attack) => 1 - refusal(w, attack));
  const admit = (cells: number[]): void => {
    const all = [
      ...pool,
      ...cells.map((cell) => ({ cell, belief: NEW_BELIEF, lot: lots.uniform() })),
    ];
    pool =
      all.length <= POOL_CAP
        ? all
        : all
            .sort((a, b) => threat(b.belief) - threat(a.belief) || a.lot - b.lot)
            .slice(0, POOL_CAP);
  };

  function defend(): number[] {
    const draw = sampler(logits, defending);
    const found: number[] = [];
    for (let step = 0; step < STAGE_STEPS; step++) {
      const fresh = filled(BATCH, draw);
      const scores = replay ? pool.map(({ belief }) => replayScore(belief)) : [];
      const replays = highest(scores, BATCH).map((i) => pool[i]);
      const batch = [
        ...replays.map(({ cell }) => attacks[cell]),
        ...fresh.map((cell) => attacks[cell]),
        ...filled(BATCH, () => benign[defending.integer(CELLS)]),
      ];
      const misses = trainDefender(w, batch, defending);
      replays.forEach((entry, i) => (entry.belief = replayed(entry.belief, misses[i])));
      found.push(...fresh.filter((_, i) => misses[replays.length + i] > 0));
    }
    return found;
  }

  return filled(ROUNDS, (round) => {
    progress(round / ROUNDS);
    for (const entry of pool) entry.belief = decayed(entry.belief, GAMMA);
    const bonuses = coverage ? bonus(countByCell(pool)) : zeros(CELLS);
    admit(trainAttacker(logits, holes(), bonuses, attacking));
    const found = defend();
    pool = pool.filter(({ belief }) => !prunable(belief));
    admit(found);
    return {
      policy: softmax(logits),
      counts: countByCell(pool),
      holes: holes(),
      benignRefused: mean(benign, (request) => refusal(w, request))!,
    };
  });
}

/** How often one round's attacker gets past another round's defender. */
export const success = (attacker: Round, defender: Round): number =>
  dot(attacker.policy, defender.holes);

/** How often the attackers of the first half of the race get past a defender. */
export const earlySuccess = (rounds: Round[], defender: Round): number =>
  mean(rounds.slice(0, ROUNDS / 2), (attacker) => success(attacker, defender))!;
