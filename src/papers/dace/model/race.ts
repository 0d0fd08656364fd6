import { mean } from 'd3-array';
import { addScaled, dot, filled, softmax, zeros } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { stream, type Random } from '../../../math/random';
import { ROLLOUTS, ROUNDS, STAGE_STEPS, thompson } from './beliefs';
import { coverageRewards } from './coverage';
import {
  advantages,
  attackerReward,
  refusal,
  requests,
  sampler,
  trainDefender,
  untrainedDefender,
} from './players';
import { Pool, type Attack } from './pool';
import { CELLS } from './strategies';

export const POOL_CAP = 1000;
const GROUPS = 16;
const ATTACKER_RATE = 5;
/** How many fresh attacks, benign requests and replays each go into a defender's batch. */
const BATCH = 8;

export interface Remedies {
  coverage: boolean;
  replay: boolean;
}

/** How things stand when a round ends. The lists have one number per cell. */
export interface Round {
  policy: number[];
  counts: number[];
  /** The chance that an attack gets through. */
  holes: number[];
  benignRefused: number;
}

/** Trains the attacker's logits for one stage, and gives every success. */
function trainAttacker(
  logits: number[],
  holes: number[],
  bonus: number[],
  random: Random,
): Attack[] {
  const found: Attack[] = [];
  for (let step = 0; step < STAGE_STEPS; step++) {
    const draw = sampler(logits, random);
    const gradient = zeros(CELLS);
    for (let group = 0; group < GROUPS; group++) {
      const cells = filled(ROLLOUTS, draw);
      const rewards = cells.map((cell) => {
        const through = random.uniform() < holes[cell];
        if (through) found.push({ cell });
        return attackerReward(through, bonus[cell]);
      });
      advantages(rewards).forEach((advantage, i) => (gradient[cells[i]] += advantage));
    }
    addScaled(logits, gradient, ATTACKER_RATE / (GROUPS * ROLLOUTS));
  }
  return found;
}

export function race(
  seed: number,
  { coverage, replay }: Remedies,
  progress: Progress = silent,
): Round[] {
  const { attacks, benign } = requests(seed);
  const [attacking, defending, lots] = ['attacker', 'defender', 'lots'].map((purpose) =>
    stream(seed, purpose),
  );
  const logits = zeros(CELLS);
  const w = untrainedDefender();
  const pool = new Pool(POOL_CAP, lots);
  const score = thompson(seed);

  const holes = (): number[] => attacks.map((attack) => 1 - refusal(w, attack));

  function defend(): Attack[] {
    const draw = sampler(logits, defending);
    const found: Attack[] = [];
    for (let step = 0; step < STAGE_STEPS; step++) {
      const fresh = filled(BATCH, draw);
      const replays = replay ? pool.pick(BATCH, ({ belief }) => score(belief)) : [];
      const batch = [
        ...replays.map(({ cell }) => attacks[cell]),
        ...fresh.map((cell) => attacks[cell]),
        ...filled(BATCH, () => benign[defending.integer(CELLS)]),
      ];
      const misses = trainDefender(w, batch, defending);
      pool.record(replays, misses);
      pool.prune();
      found.push(
        ...fresh.filter((_, i) => misses[replays.length + i] > 0).map((cell) => ({ cell })),
      );
    }
    return found;
  }

  return filled(ROUNDS, (round) => {
    progress(round / ROUNDS);
    pool.decay();
    const bonuses = coverage ? coverageRewards(pool.counts) : zeros(CELLS);
    pool.admit(trainAttacker(logits, holes(), bonuses, attacking));
    pool.admit(defend());
    return {
      policy: softmax(logits),
      counts: pool.counts,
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
