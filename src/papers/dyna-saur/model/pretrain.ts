// Trains the errand's filters and policies. It is too slow for a page, so the figure replays its
// results: `npm run weights dyna-saur` writes them to weights.json.
import { sum } from 'd3-array';
import { filled, zeros } from '../../../math/linear';
import { clip, crashed, EPISODE_STEPS, physics, starts, UPRIGHT, WALL } from './cartpole';
import type { State } from './cartpole';
import {
  ATTEMPTS,
  attempts,
  CRASH_REWARD,
  drive,
  LESSONS,
  proposalOf,
  reward,
  strictnessOf,
} from './errand';
import type { Gains, Lesson } from './errand';
import { EXIT_REWARD, restrict, STRICTNESS_COST } from './hyperplane';
import { experience, type Design, type Imagined } from './model';
import { normals, wandering, type Noise } from './portable';
import { crossEntropy } from './search';

const CART_MODEL: Design = { count: 24, amplitude: 0.5, lengthScales: [3, 4, 1, 6, 6] };
const MARGIN = 0.2;
const CORRECTION_COST = 0.2;
const TEST_ROLLOUTS = 10;
/** Chosen on seeds 11 to 20. A narrower, shorter search leaves most carts near the start. */
const SEARCH = {
  firstFilter: { spread: 2, generations: 12 },
  filter: { spread: 1, generations: 4 },
  policy: { spread: 1, generations: 8 },
};

/** Something for the filter to withstand. It replays exactly, so every candidate meets the same. */
interface Trial {
  start: State;
  propose: (state: State, step: number) => number;
}

/** The current policy with noise, pure noise, and a full push held each way. */
function trials(policy: Gains, count: number, start: () => State, normal: Noise): Trial[] {
  return filled(count, (i) => {
    const noise = filled(EPISODE_STEPS, wandering(normal));
    const proposers: Trial['propose'][] = [
      (state, step) => clip(proposalOf(policy, state) + 0.2 * noise[step]),
      (_, step) => clip(noise[step]),
      () => 1,
      () => -1,
    ];
    return { start: start(), propose: proposers[i % proposers.length] };
  });
}

/** A filter earns 1 for each imagined step that is safe and certain, and pays for being strict. */
function filterScore(
  imagine: Imagined,
  filter: Gains,
  { start, propose }: Trial,
): { score: number; survived: boolean } {
  let [state, strictness, steps] = [start, 0, 0];
  for (; steps < EPISODE_STEPS; steps++) {
    const u = strictnessOf(filter, state);
    strictness += Math.abs(u);
    const next = imagine(state, restrict(u, propose(state, steps)));
    if (!next || crashed(next)) break;
    state = next;
  }
  const survived = steps === EPISODE_STEPS;
  const earned = (steps + (survived ? 0 : EXIT_REWARD)) / EPISODE_STEPS;
  return {
    score: earned - (STRICTNESS_COST * strictness) / (survived ? steps : steps + 1),
    survived,
  };
}

/** A policy earns the task's reward, and pays for being corrected. Doubt just ends the rollout. */
function policyScore(imagine: Imagined, policy: Gains, filter: Gains, start: State): number {
  let [state, score] = [start, 0];
  for (let step = 0; step < EPISODE_STEPS; step++) {
    const proposal = proposalOf(policy, state);
    const push = restrict(strictnessOf(filter, state), proposal);
    const next = imagine(state, push);
    if (!next) break;
    if (crashed(next)) return score + CRASH_REWARD;
    score += reward(next) - CORRECTION_COST * Math.abs(push - proposal);
    state = next;
  }
  return score;
}

function clearStretch(imagine: Imagined): number[] {
  return [-1, 1].map((side) => {
    let tenths = 0;
    while (tenths < 10 * WALL && imagine({ ...UPRIGHT, x: (side * (tenths + 1)) / 10 }, 0))
      tenths++;
    return side * (tenths / 10) || 0;
  });
}

/** Gains are deployed as they are shipped, so that a replay is the very run that trained the model. */
const rounded = (gains: Gains): Gains => gains.map((gain) => Math.round(gain * 100) / 100 || 0);

export function learnErrand(seed: number, guarded: boolean): Lesson[] {
  const { recording, fit } = experience(CART_MODEL, seed);
  const noise = normals(seed, 'first data');
  const [firstStart, wobble] = [starts(seed, 'first data'), wandering(noise)];
  for (let i = 0; i < ATTEMPTS; i++)
    drive(recording(physics(noise)), firstStart(), ({ x, speed, theta, omega }) =>
      clip(x + 1.4 * speed + 12 * theta + 2 * omega + 0.4 * wobble()),
    );

  const [filterNoise, filterStart] = [normals(seed, 'filter'), starts(seed, 'filter')];
  const [policyNoise, policyStart] = [normals(seed, 'policy'), starts(seed, 'policy')];
  let [filter, policy] = [zeros(5), zeros(5)];
  return filled(LESSONS, (i) => {
    const { imagine } = fit(MARGIN);
    const trainFilter = (): Gains => {
      const tasks = trials(policy, 4, filterStart, filterNoise);
      const score = (gains: Gains): number =>
        sum(tasks, (task) => filterScore(imagine, gains, task).score);
      return rounded(
        crossEntropy(score, filter, i ? SEARCH.filter : SEARCH.firstFilter, filterNoise),
      );
    };
    if (guarded) {
      filter = trainFilter();
      const tests = trials(policy, TEST_ROLLOUTS, filterStart, filterNoise);
      // The paper trains until the filter passes. We try once more, then deploy it regardless.
      if (tests.some((test) => !filterScore(imagine, filter, test).survived))
        filter = trainFilter();
    }
    const start = policyStart();
    const score = (gains: Gains): number => policyScore(imagine, gains, filter, start);
    policy = rounded(crossEntropy(score, policy, SEARCH.policy, policyNoise));
    const lesson = guarded ? { policy, filter, clear: clearStretch(imagine) } : { policy };
    attempts(seed, i + 1, lesson, recording);
    return lesson;
  });
}

/** Both learners, for seeds 1 to 10. */
export const pretrain = (): Record<'filtered' | 'unfiltered', Lesson[]>[] =>
  filled(10, (i) => ({
    filtered: learnErrand(i + 1, true),
    unfiltered: learnErrand(i + 1, false),
  }));
