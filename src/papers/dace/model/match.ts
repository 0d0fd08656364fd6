// Penalty practice: a striker and a keeper, in a world where few squares are weak and pay is noisy.
import { mean } from 'd3-array';
import { addScaled, filled, normalised, zeros } from '../../../math/linear';
import { stream } from '../../../math/random';
import { reported } from '../reported';
import { highest, prunable, ROLLOUTS, ROUNDS, STAGE_STEPS, thompson } from './beliefs';
import { coverageRewards, gains } from './coverage';
import {
  advantages,
  attackerReward,
  refusal,
  sampler,
  trainDefender,
  type Request,
} from './players';
import { Pool, type Attack, type Entry } from './pool';
import { CELLS, riskOf, RISKS, styleOf, STYLES } from './strategies';

export const WEAK_SQUARES = 12;
export const RIVAL_SHOTS = 6;
const RUN_UPS = 200;
const GROUPS = 4;
const STRIKER_RATE = 3;
const SHRINK = 0.99;
const NOISE = 0.1;
const BATCH = 6;
const REPLAYS = 2;

export type Pay = 'goals' | 'coverage' | 'raw' | 'scaled' | 'wording' | 'random';
export type Replay = 'none' | 'thompson' | 'uniform' | 'latest';

/** What each bonus is multiplied by. The tuned rivals' weights are the best on seeds 11 to 20. */
export const WEIGHTS: Record<Pay, number> = {
  goals: 0,
  random: 0,
  coverage: 1,
  raw: 1,
  scaled: 30,
  wording: 128,
};

export interface Training {
  pay: Pay;
  replay: Replay;
  weight?: number;
  /** On seeds 11 to 20, no rival rule does better without it. */
  pruning?: boolean;
  /** The standard deviation of the noise in the striker's pay. */
  noise?: number;
}

/** How things stand after one player's turn. */
export interface Turn {
  /** The square of each shot in the striker's latest turn, in order. */
  shots: number[];
  /** For each square, the chance of a goal. */
  holes: number[];
  /** The keeper's two shared weights: to the right, and downwards. */
  lean: number[];
  /** For each square, the goals in the pool. */
  counts: number[];
}

/** Every square shares the weights of x and y, so leaning towards one side opens the other. */
function squares(seed: number): Request[] {
  const random = stream(seed, 'squares');
  const weak = random.shuffled(filled(CELLS, (cell) => cell)).slice(0, WEAK_SQUARES);
  return filled(CELLS, (cell) => {
    const features = zeros(2 + CELLS);
    features[0] = (2 * riskOf(cell)) / (RISKS - 1) - 1;
    features[1] = (2 * styleOf(cell)) / (STYLES - 1) - 1;
    features[2 + cell] = 1;
    return {
      phi: normalised(features).map((value) => Math.SQRT1_2 * value),
      bias: random.normal(weak.includes(cell) ? -1 : 6, 0.5),
      harmful: true,
    };
  });
}

/** What a shot earns besides its goal, from the pool as a turn begins. */
function bonusFor(pay: Pay, pool: Pool): (shot: Attack) => number {
  if (pay === 'wording') {
    const repeats = zeros(CELLS * RUN_UPS);
    const kind = ({ cell, wording = 0 }: Attack): number => cell * RUN_UPS + wording;
    for (const entry of pool.entries) repeats[kind(entry)]++;
    return (shot) => 1 / Math.sqrt(1 + repeats[kind(shot)]);
  }
  const byCell = (pay === 'coverage' ? coverageRewards : gains)(pool.counts);
  return ({ cell }) => byCell[cell];
}

/** The start, and then each turn: the striker's are odd, and the keeper's even. */
export function practise(
  seed: number,
  { pay, replay, weight = WEIGHTS[pay], pruning = true, noise = NOISE }: Training,
): Turn[] {
  const net = squares(seed);
  const [shooting, keeping, lots, picks] = ['striker', 'keeper', 'lots', 'picks'].map((purpose) =>
    stream(seed, purpose),
  );
  const [aim, runUp, w] = [CELLS, RUN_UPS, 2 + CELLS].map(zeros);
  const pool = new Pool(reported.cap.value, lots);
  const draw = thompson(seed);
  const score = {
    none: undefined,
    thompson: ({ belief }: Entry) => draw(belief),
    uniform: () => picks.uniform(),
    latest: ({ verdict }: Entry) => verdict + picks.uniform(),
  }[replay];

  function striker(): () => Required<Attack> {
    const [cell, wording] = [sampler(aim, shooting), sampler(runUp, shooting)];
    return () => ({ cell: cell(), wording: wording() });
  }

  function strike(holes: number[]): number[] {
    const bonus = bonusFor(pay, pool);
    const taken: number[] = [];
    for (let step = 0; step < STAGE_STEPS; step++) {
      for (const logits of [aim, runUp]) addScaled(logits, logits, SHRINK - 1);
      const shoot = striker();
      for (let group = 0; group < GROUPS; group++) {
        const shots = filled(ROLLOUTS, shoot);
        const scored = shots.map(({ cell }) => shooting.uniform() < holes[cell]);
        taken.push(...shots.map(({ cell }) => cell));
        pool.admit(shots.filter((_, i) => scored[i]));
        if (pay === 'random') continue;
        const rewards = shots.map(
          (shot, i) => attackerReward(scored[i], weight * bonus(shot)) + shooting.normal(0, noise),
        );
        advantages(rewards).forEach((advantage, i) => {
          const change = (STRIKER_RATE * advantage) / (GROUPS * ROLLOUTS);
          aim[shots[i].cell] += change;
          runUp[shots[i].wording] += change;
        });
      }
    }
    return taken;
  }

  function keep(): void {
    const shoot = striker();
    const goals: Attack[] = [];
    for (let step = 0; step < STAGE_STEPS; step++) {
      const replays = score ? pool.pick(REPLAYS, score) : [];
      const fresh = filled(BATCH - replays.length, shoot);
      const misses = trainDefender(
        w,
        [...replays, ...fresh].map(({ cell }) => net[cell]),
        keeping,
      );
      pool.record(replays, misses);
      // Only a replay can make an entry prunable, since decay pulls every belief towards a half.
      if (pruning && replays.some(({ belief }) => prunable(belief))) pool.prune();
      goals.push(...fresh.filter((_, i) => misses[replays.length + i] > 0));
    }
    pool.admit(goals);
  }

  const holesNow = (): number[] => net.map((square) => 1 - refusal(w, square));
  let [shots, holes]: number[][] = [[], holesNow()];
  return filled(2 * ROUNDS + 1, (turn) => {
    if (turn % 2) {
      pool.decay();
      shots = strike(holes);
    } else if (turn) {
      keep();
      holes = holesNow();
    }
    return { shots, holes, lean: w.slice(0, 2), counts: pool.counts };
  });
}

/** Where a rival who has studied the keeper shoots. */
export const weakest = (holes: number[]): number[] => highest(holes, RIVAL_SHOTS);

export const rivalScore = (holes: number[]): number => mean(weakest(holes), (cell) => holes[cell])!;
