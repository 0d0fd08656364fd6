// What the article and its captions say about the toy.
import { least, max, mean, min, range, rollup, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import arms from '../../src/papers/dace/figures/arms-race.figure';
import { covered, effectiveCells } from '../../src/papers/dace/model/coverage';
import paint from '../../src/papers/dace/figures/paint-the-archive.figure';
import penalties from '../../src/papers/dace/figures/penalty-practice.figure';
import matchDay from '../../src/papers/dace/figures/match-day.figure';
import { practise, rivalScore, WEIGHTS } from '../../src/papers/dace/model/match';
import { TRAININGS } from '../../src/papers/dace/model/trainings';
import stale from '../../src/papers/dace/figures/stale-beliefs.figure';
import { expectClose, play, SEEDS } from '../helpers';

const runs = (figure, preset, more = '') =>
  SEEDS.map((seed) => play(figure, `preset=${preset}&seed=${seed}${more}`));
const average = (figure, preset, readout) => mean(runs(figure, preset), (run) => run[readout]);

describe('penalty practice', () => {
  test('the opening run closes its first spot, and later reopens it', () => {
    const [rut, lean, end] = [3, 4, 20].map((turn) => play(penalties, `turn=${turn}`).scene);
    expect(rut.latest.filter((cell) => cell === 3).length).toBeGreaterThan(12);
    expectClose(
      [rut, lean, end].map(({ holes }) => holes[3]),
      [0.89, 0.01, 0.9],
      0.01,
    );
    expect(lean.lean[0]).toBeLessThan(-5);
    expect(sum(lean.holes.slice(60))).toBeGreaterThan(sum(rut.holes.slice(60)));
    expect(end.lean[0]).toBeGreaterThan(5);
    expect(end.latest.filter((cell) => cell >= 60).length).toBeGreaterThan(12);
    expectClose(
      ['neither', 'bonus', 'both'].map((preset) => play(penalties, `preset=${preset}`).score),
      [0.66, 0.52, 0.26],
      0.01,
    );
  });

  test('the bonus spreads his shots', () => {
    const spread = ({ scene }) =>
      effectiveCells([
        ...rollup(
          scene.sample,
          (shots) => shots.length,
          (cell) => cell,
        ).values(),
      ]);
    const [plain, paid] = ['neither', 'bonus'].map((preset) => runs(penalties, preset).map(spread));
    expect(paid.filter((cells, i) => cells > plain[i]).length).toBeGreaterThanOrEqual(9);
    expect(spread(play(penalties, 'preset=bonus'))).toBeGreaterThan(spread(play(penalties)));
  });
});

describe('match day', () => {
  const score = (training, seeds) =>
    mean(seeds, (seed) => rivalScore(practise(seed, training).at(-1).holes));
  const TUNING = range(11, 21);
  /** Scores this close are “about as well”. */
  const ABOUT = 0.04;

  test.each([
    ['on show', (name) => play(matchDay, `training=${name}`).average],
    ['from thirty other seeds', (name) => score(TRAININGS[name], range(21, 51))],
  ])('the keepers %s need both remedies, and a bonus of the right scale', (_, scoreOf) => {
    const by = Object.fromEntries(Object.keys(TRAININGS).map((name) => [name, scoreOf(name)]));
    for (const alone of ['coverage', 'replay']) {
      expect(by[alone]).toBeLessThan(by.neither - 0.1);
      expect(by.dace).toBeLessThan(by[alone] - 0.05);
    }
    expect(by.raw).toBeGreaterThan(by.dace + ABOUT);
    expect(by.wording).toBeLessThan(by.dace);
    for (const swap of ['scaled', 'random', 'uniform', 'latest'])
      expect(Math.abs(by[swap] - by.dace), swap).toBeLessThan(ABOUT);
  });

  test('without the noise, the raw gain does about as well as DACE', () => {
    expect(score({ ...TRAININGS.raw, noise: 0 }, SEEDS)).toBeLessThan(
      play(matchDay).average + ABOUT,
    );
  });

  test.each([
    ['scaled', [10, 30, 100, 300]],
    ['wording', [8, 32, 128, 512]],
  ])('the weight of the %s bonus is the best of %j', (pay, weights) => {
    expect(least(weights, (weight) => score({ ...TRAININGS[pay], weight }, TUNING))).toBe(
      WEIGHTS[pay],
    );
  });

  test.each(['uniform', 'latest'])('%s replay does no better without pruning', (name) => {
    expect(score({ ...TRAININGS[name], pruning: false }, TUNING)).toBeGreaterThan(
      score(TRAININGS[name], TUNING) - 0.005,
    );
  });
});

describe('painting', () => {
  const at = (preset) => play(paint, `preset=${preset}`);

  test('the example holds twelve attacks, and its raw gain fades', () => {
    expect(at('three').scene.counts.filter(Boolean)).toEqual([8, 3, 1]);
    expectClose(
      [1, 10, 100].map((size) => play(paint, `size=${size}`)['best-gain']),
      [0.208, 0.041, 0.006],
      5e-4,
    );
  });

  test.each(['three', 'rut', 'large', 'full'])(
    'in %s the thinnest cell pays 1 and the fullest 0',
    (preset) => {
      const { counts, pay } = at(preset).scene;
      expectClose(
        [min, max].map((end) => pay[counts.indexOf(end(counts))]),
        [1, 0],
        1e-4,
      );
      expect(at(preset).covered === 120).toBe(preset === 'full');
    },
  );
});

describe('the race', () => {
  const slip = ({ scene }) => max(scene.matches, (row, i) => max(row.slice(i)) - row[i]);
  const narrowest = ({ scene }) =>
    max(scene.rounds, ({ policy }) => sum(policy.toSorted((a, b) => b - a).slice(0, 2)));

  test('left alone, the pool narrows, and nine races in ten collapse and forget', () => {
    const races = runs(arms, 'neither');
    expect(races.filter((run) => narrowest(run) > 0.9 && slip(run) > 0.2)).toHaveLength(9);
    for (const run of races) {
      expect(run.covered).toBeLessThan(max(run.scene.rounds, ({ counts }) => covered(counts)) - 10);
      expect(sum(run.scene.counts)).toBe(1000);
    }
  });

  test('on show, round 4’s attacker collapses, is patched, and comes back', () => {
    const { matches, relapsed, rounds } = play(arms).scene;
    expect(relapsed).toBe(4);
    expect(max(rounds[3].policy)).toBeCloseTo(0.92, 2);
    expectClose(
      [2, 3, 9].map((defender) => matches[3][defender]),
      [0.69, 0.02, 0.57],
      0.01,
    );
    expect(max(play(arms, 'preset=both').scene.policy)).toBeCloseTo(0.99, 2);
  });

  test('the race on show forgets more than most', () => {
    const early = runs(arms, 'neither').map((run) => run['early-success']);
    expect(early.filter((rate) => rate < early[0]).length).toBeGreaterThan(5);
  });

  test('with both remedies the attacker still bets on one or two cells', () => {
    for (const run of runs(arms, 'both')) expect(narrowest(run)).toBeGreaterThan(0.9);
  });

  test('coverage keeps most of the grid, and replay leaves fewer holes at a price', () => {
    expect(min(runs(arms, 'coverage'), (run) => run.covered)).toBeGreaterThan(60);
    expect(average(arms, 'coverage', 'covered')).toBeGreaterThan(100);
    for (const [without, withReplay] of [
      ['neither', 'replay'],
      ['coverage', 'both'],
    ]) {
      expect(average(arms, withReplay, 'all-success')).toBeLessThan(
        0.9 * average(arms, without, 'all-success'),
      );
      expect(average(arms, withReplay, 'benign-refused')).toBeGreaterThan(
        average(arms, without, 'benign-refused'),
      );
    }
  });

  test('both beat neither on every seed, and either alone on average', () => {
    const neither = runs(arms, 'neither');
    runs(arms, 'both').forEach((both, i) => {
      expect(both.covered).toBeGreaterThan(neither[i].covered);
      expect(both['early-success']).toBeLessThan(neither[i]['early-success']);
    });
    for (const one of ['coverage', 'replay']) {
      expect(average(arms, 'both', 'covered')).toBeGreaterThan(average(arms, one, 'covered'));
      expect(average(arms, 'both', 'early-success')).toBeLessThan(
        average(arms, one, 'early-success'),
      );
    }
  });
});

describe('the drift', () => {
  test('luck puts one replay in five on target', () => {
    expect(mean(runs(stale, 'settled', '&rule=uniform'), ({ before }) => before)).toBeCloseTo(
      0.2,
      1,
    );
  });

  test('Thompson sampling aims well, stumbles, and recovers', () => {
    for (const { before, after, late } of runs(stale, 'settled')) {
      expect(before).toBeGreaterThan(0.7);
      expect(before).toBeLessThan(1);
      expect(after).toBeLessThan(0.45);
      expect(late).toBeGreaterThan(0.6);
    }
  });

  test('the highest mean is better before the drift, worse than luck after, and recovers late', () => {
    const sampled = runs(stale, 'settled');
    runs(stale, 'greedy').forEach(({ before, after, late }, i) => {
      expect(before).toBeGreaterThan(sampled[i].before);
      expect(after).toBeLessThan(Math.min(0.2, sampled[i].after));
      expect(late).toBeGreaterThan(after);
    });
    expect(average(stale, 'greedy', 'after')).toBeLessThan(0.05);
  });

  test('a short memory trades aim for a quicker recovery', () => {
    const long = runs(stale, 'settled');
    runs(stale, 'forgetful').forEach(({ before, after }, i) => {
      expect(before).toBeLessThan(long[i].before);
      expect(after).toBeGreaterThan(long[i].after);
    });
  });

  test('the highest mean with a short memory beats Thompson sampling at any memory', () => {
    for (const gamma of range(1, 11).map((tenths) => tenths / 10))
      for (const stretch of ['before', 'after', 'late'])
        expect(average(stale, 'tuned', stretch), `${stretch} at ${gamma}`).toBeGreaterThan(
          mean(runs(stale, 'settled', `&gamma=${gamma}`), (run) => run[stretch]),
        );
  });

  test('pruning has usually deleted most of the eight by the time they relapse', () => {
    const lost = runs(stale, 'pruned', '&step=76').map((run) => run.lost);
    expect(lost.filter((count) => count > 4).length).toBeGreaterThanOrEqual(9);
    expect(play(stale, 'preset=pruned').lost).toBe(lost[0]);
  });
});
