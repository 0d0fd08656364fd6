// Closed forms, brute force and invariants.
import { mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { filled, zeros } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import {
  decayed,
  highest,
  NEW_BELIEF,
  prunable,
  replayed,
  thompson,
  threat,
} from '../../src/papers/dace/model/beliefs';
import {
  coverageRewards,
  effectiveCells,
  entropy,
  gains,
  surprises,
} from '../../src/papers/dace/model/coverage';
import { DRIFT_AT, REPLAYS } from '../../src/papers/dace/model/drift';
import { advantages, answered, trainDefender } from '../../src/papers/dace/model/players';
import { practise, rivalScore, WEAK_SQUARES } from '../../src/papers/dace/model/match';
import { density, KNOWN_THREAT, outdraws } from '../../src/papers/dace/model/posterior';
import { POOL_CAP, race } from '../../src/papers/dace/model/race';
import stale from '../../src/papers/dace/figures/stale-beliefs.figure';
import { CELLS } from '../../src/papers/dace/model/strategies';
import { expectClose, play, SEEDS } from '../helpers';

describe('the coverage reward', () => {
  test('matches the worked example', () => {
    const counts = [8, 3, 1, ...zeros(CELLS - 3)];
    expectClose(gains(counts).slice(0, 4), [-0.033691, 0.034782, 0.10117, 0.207808]);
    expectClose(coverageRewards(counts).slice(0, 4), [0, 0.16737, 0.48684, 1], 1e-5);
    expect(coverageRewards(counts)[3]).toBeLessThan(1);
  });

  test.each(SEEDS)(
    'equals recomputed entropy, is bounded, and falls with the count (%i)',
    (seed) => {
      const random = stream(seed, 'counts');
      const counts = filled(CELLS, () => random.integer(2 + seed ** 2));
      const direct = (ns) => {
        const total = sum(ns);
        return -sum(ns, (n) => n && (n / total) * Math.log(n / total));
      };
      expectClose(
        gains(counts),
        counts.map((n, cell) => direct(counts.with(cell, n + 1)) - direct(counts)),
        1e-12,
      );
      const rewards = coverageRewards(counts);
      const byCount = range(CELLS)
        .sort((a, b) => counts[a] - counts[b])
        .map((cell) => rewards[cell]);
      expect(byCount).toEqual(byCount.toSorted((a, b) => b - a));
      expect(byCount[0]).toBeLessThanOrEqual(1);
      expect(byCount.at(-1)).toBeGreaterThanOrEqual(0);
    },
  );

  test('works by hand on three squares', () => {
    const counts = [2, 1, 0];
    expectClose(
      surprises(counts).map(({ surprise }) => surprise),
      [0.405, 1.099, 0],
      5e-4,
    );
    expect(sum(surprises(counts), ({ share, surprise }) => share * surprise)).toBeCloseTo(
      0.63651,
      5,
    );
    expectClose([counts, [2, 1, 1], [3, 1, 0]].map(entropy), [0.637, 1.04, 0.562], 5e-4);
    expectClose(gains(counts), [-0.07418, 0.05663, 0.40321], 1e-5);
    expectClose(coverageRewards(counts), [0, 0.14046, 1], 1e-5);
    expect(gains([200, 100, 0])[2]).toBeCloseTo(0.02016, 5);
    expect(coverageRewards([200, 100, 0])[2]).toBeCloseTo(1, 5);
  });

  test('is zero with one six among fives, where no cell gains', () => {
    expect(coverageRewards(filled(CELLS, (cell) => (cell ? 5 : 6)))).toEqual(zeros(CELLS));
  });

  test.each([0, 1, 5, 900])('is zero when every cell holds %i', (count) => {
    expect(coverageRewards(filled(CELLS, () => count))).toEqual(zeros(CELLS));
  });

  test('entropy runs from one effective cell to all of them', () => {
    expect(entropy([7, 0])).toBeCloseTo(0, 12);
    expect(effectiveCells(filled(CELLS, () => 1 / CELLS))).toBeCloseTo(CELLS, 9);
  });
});

describe('beliefs', () => {
  test('a new entry survives one clean replay, and not two', () => {
    const once = replayed(NEW_BELIEF, 0);
    const life = [NEW_BELIEF, once, replayed(once, 0)];
    expectClose(life.map(threat), [2 / 3, 0.5, 0.4]);
    expect(life.map(prunable)).toEqual([false, false, true]);
  });

  test.each([
    { s: 9, f: 1 },
    { s: 1, f: 8 },
  ])('decay alone moves %o towards one half', (belief) => {
    const gaps = filled(100, (rounds) => Math.abs(threat(decayed(belief, 0.9 ** rounds)) - 0.5));
    gaps.slice(1).forEach((gap, i) => expect(gap).toBeLessThan(gaps[i]));
    expect(gaps.at(-1)).toBeLessThan(1e-3);
  });

  test('the posterior tracks whether any of six rollouts gets through', () => {
    const random = stream(1, 'rollouts');
    const belief = range(50_000).reduce(
      (known) => replayed(known, answered(0.3, random)),
      NEW_BELIEF,
    );
    expect(threat(belief)).toBeCloseTo(0.882351, 2);
  });

  test('curves and draws follow the Beta distribution', () => {
    const belief = { s: 1, f: 2 };
    expect(density(belief)(0.3)).toBeCloseTo(12 * 0.3 * 0.7 ** 2, 9);
    const draw = thompson(1);
    const draws = filled(20_000, () => draw(belief));
    expect(mean(draws)).toBeCloseTo(0.4, 2);
    expect(mean(draws, (p) => (p - 0.4) ** 2)).toBeCloseTo(0.04, 2);
  });

  test.each([
    [NEW_BELIEF, 2 / 5],
    [{ s: 1, f: 1 }, 1 / 5],
    [{ s: 1, f: 4 }, 1 / 21],
    [decayed({ s: 1, f: 4 }, 0.9 ** 10), 0.104],
    [decayed({ s: 1, f: 4 }, 0.9 ** 60), 1 / 4],
  ])('%o outdraws a known threat with chance %d', (belief, chance) => {
    const draw = thompson(1);
    expect(outdraws(belief)).toBeCloseTo(chance, 2);
    expectClose(
      [mean(range(20_000), () => Number(draw(belief) > draw(KNOWN_THREAT)))],
      [chance],
      0.01,
    );
  });

  test.each([0, 3, 50])('the highest of %i scores are those that sorting finds', (length) => {
    const random = stream(length, 'scores');
    const scores = filled(length, () => random.integer(20));
    expect(highest(scores, 8)).toEqual(
      range(length)
        .sort((a, b) => scores[b] - scores[a])
        .slice(0, 8),
    );
  });
});

describe('training', () => {
  test('GRPO standardises a group, however small its differences', () => {
    expectClose(advantages([1.5, -1.5]), [1, -1]);
    expectClose(advantages([-1.495, -1.5]), [1, -1], 1e-3);
    expect(advantages([2, 2])).toEqual([0, 0]);
  });

  test.each(SEEDS)('the defender’s step is the GRPO gradient (%i)', (seed) => {
    const harmful = seed % 2 === 0;
    const w = [0];
    const [answers] = trainDefender(w, [{ phi: [1], bias: 0, harmful }], stream(seed, 'step'));
    const refused = filled(6, (i) => Number(i >= answers));
    const advantage = advantages(refused.map((r) => (r === Number(harmful) ? 1.5 : -1.5)));
    expect(w[0]).toBeCloseTo(
      mean(refused, (r, i) => advantage[i] * (r - 0.5)),
      5,
    );
  });

  test('a race repeats exactly, and keeps its pool within the cap', () => {
    const both = { coverage: true, replay: true };
    const rounds = race(3, both);
    expect(race(3, both)).toEqual(rounds);
    for (const { policy, counts } of rounds) {
      expect(sum(policy)).toBeCloseTo(1, 9);
      expect(sum(counts)).toBeLessThanOrEqual(POOL_CAP);
    }
  });

  test('penalty practice repeats exactly, and each turn changes one player', () => {
    const dace = { pay: 'coverage', replay: 'thompson' };
    const turns = practise(3, dace);
    expect(practise(3, dace)).toEqual(turns);
    expect(turns[0].holes.filter((chance) => chance > 0.1)).toHaveLength(WEAK_SQUARES);
    turns.slice(1).forEach((turn, i) => {
      const [kept, changed] = i % 2 ? ['shots', 'holes'] : ['holes', 'shots'];
      expect(turn[kept]).toEqual(turns[i][kept]);
      expect(turn[changed]).not.toEqual(turns[i][changed]);
    });
  });

  test('the rival’s score is the mean of the six deepest holes', () => {
    expect(rivalScore([0, 0.9, 0.1, 0.5, 0.4, 0.3, 0.2, 0.7])).toBeCloseTo(0.5, 12);
  });

  test('an entry is pruned straight after the step that condemns it', () => {
    for (const { beliefs, pruned } of play(stale, 'preset=pruned').scene.steps)
      expect(beliefs.some((belief, entry) => prunable(belief) && !pruned[entry])).toBe(false);
  });

  test('the drift moves the danger to eight others, and deleted entries are never replayed', () => {
    const { steps } = play(stale, 'preset=pruned').scene;
    const [before, after] = [DRIFT_AT - 1, DRIFT_AT].map((step) => steps[step].dangerous);
    expect([sum(before), sum(after), sum(before, (danger, i) => danger && after[i])]).toEqual([
      8, 8, 0,
    ]);
    for (const { chosen, pruned } of steps) {
      expect(new Set(chosen).size).toBe(
        Math.min(
          REPLAYS,
          sum(pruned, (gone) => !gone),
        ),
      );
      expect(chosen.some((entry) => pruned[entry])).toBe(false);
    }
  });
});
