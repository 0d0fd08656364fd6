// What the article and its captions say about the toy.
import { max, mean, min, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { stream } from '../../src/math/random';
import arms from '../../src/papers/dace/figures/arms-race.figure';
import { covered, gains } from '../../src/papers/dace/model/coverage';
import paint from '../../src/papers/dace/figures/paint-the-archive.figure';
import { earlySuccess, race } from '../../src/papers/dace/model/race';
import stale from '../../src/papers/dace/figures/stale-beliefs.figure';
import { expectClose, play, SEEDS } from '../helpers';

const runs = (figure, preset, more = '') =>
  SEEDS.map((seed) => play(figure, `preset=${preset}&seed=${seed}${more}`));
const average = (figure, preset, readout) => mean(runs(figure, preset), (run) => run[readout]);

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

  test.each([
    ['raw gain', () => ({ bonus: gains })],
    ['random replay', (random) => ({ replayScore: () => random.uniform() })],
  ])('%s keeps most of the benefit', (_, variant) => {
    const races = SEEDS.map((seed) =>
      race(seed, { coverage: true, replay: true, ...variant(stream(seed, 'luck')) }),
    );
    const ends = {
      covered: (rounds) => covered(rounds.at(-1).counts),
      'early-success': (rounds) => earlySuccess(rounds, rounds.at(-1)),
      'all-success': (rounds) => mean(rounds.at(-1).holes),
    };
    for (const [readout, end] of Object.entries(ends)) {
      const [neither, both] = ['neither', 'both'].map((preset) => average(arms, preset, readout));
      expect((mean(races, end) - neither) / (both - neither), readout).toBeGreaterThan(0.75);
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

  test('pruning has usually deleted most of the eight by the time they relapse', () => {
    const lost = runs(stale, 'pruned', '&step=76').map((run) => run.lost);
    expect(lost.filter((count) => count > 4).length).toBeGreaterThanOrEqual(9);
    expect(play(stale, 'preset=pruned').lost).toBe(lost[0]);
  });
});
