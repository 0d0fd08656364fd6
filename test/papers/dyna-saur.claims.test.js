// What the article and its captions say about the toy.
import { deviation, max, mean, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { DT, physics, ROUNDS, toppled, WALL } from '../../src/papers/dyna-saur/model/cartpole';
import creep from '../../src/papers/dyna-saur/figures/creep-to-the-goal.figure';
import { GOAL } from '../../src/papers/dyna-saur/model/errand';
import {
  explore,
  FIRST_STEPS,
  largestLean,
  ROUND_STEPS,
} from '../../src/papers/dyna-saur/model/exploring';
import { NEW_GAME, step } from '../../src/papers/dyna-saur/model/game';
import { normals } from '../../src/papers/dyna-saur/model/portable';
import { pretrain } from '../../src/papers/dyna-saur/model/pretrain';
import { furthest, replay } from '../../src/papers/dyna-saur/model/replay';
import wrong from '../../src/papers/dyna-saur/figures/sure-but-wrong.figure';
import topple from '../../src/papers/dyna-saur/figures/try-to-topple-it.figure';
import falls from '../../src/papers/dyna-saur/figures/above-the-falls.figure';
import buys from '../../src/papers/dyna-saur/figures/what-the-fog-buys.figure';
import { learnRiver, outings, ROPE } from '../../src/papers/dyna-saur/model/boating';
import { ensemble } from '../../src/papers/dyna-saur/model/ensemble';
import { arrowAt, NODES } from '../../src/papers/dyna-saur/model/pilot';
import { lost, noReturn, riverOf } from '../../src/papers/dyna-saur/model/river';
import { outcome } from '../../src/papers/dyna-saur/model/telling';
import { trip } from '../../src/papers/dyna-saur/model/voyage';
import { shoreOf } from '../../src/papers/dyna-saur/model/waters';
import shipped from '../../src/papers/dyna-saur/model/weights.json';
import { expectClose, play, SEEDS } from '../helpers';

test('the first data last ten seconds, a round twenty, and all rounds four minutes', () => {
  expectClose(
    [FIRST_STEPS, ROUND_STEPS, ROUNDS * ROUND_STEPS].map((steps) => steps * DT),
    [10, 20, 240],
  );
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('the safe region grows without a fall, where bare shoves cause hundreds', () => {
    const [first, last] = [at(topple, 'first'), at(topple, 'last')];
    expect(first['safe-share']).toBeLessThan(0.13);
    expect(last['safe-share']).toBeGreaterThan(0.75);
    expect(first.lean).toBeLessThan(8);
    expect(last.lean).toBeGreaterThan(20);
    expect(last.falls).toBe(0);
    expect(last['unfiltered-falls']).toBeGreaterThan(550);
    expect(
      [at(topple, 'learning'), at(topple, 'no-filter')].map(({ scene }) => scene.opening.falls),
    ).toEqual([0, 1]);
  });

  test('holding a push, pumping the swing or rocking the cart topples no filter', () => {
    const tactics = [
      () => 1,
      () => -1,
      ({ omega }) => (omega > 0 ? -1 : 1),
      (_, t) => (t % 30 < 15 ? 1 : -1),
    ];
    const world = physics(normals(seed, 'player'));
    for (const { filter } of at(topple, 'last').scene.rounds) {
      for (const tactic of tactics) {
        let game = NEW_GAME;
        for (let t = 0; t < 500; t++)
          game = step(game, tactic(game.trail.at(-1), t), world, filter);
        expect(game.falls).toBe(0);
      }
    }
  });

  test('a weak motor fools the late filter and not the early one', () => {
    const [weak, healthy, timid] = ['weak', 'healthy', 'timid'].map((name) => at(wrong, name));
    expect(weak.falls).toBeGreaterThanOrEqual(17);
    expect(weak.scene.swing.expected.some(toppled)).toBe(false);
    expect([healthy.falls, timid.falls]).toEqual([0, 0]);
    expect(max(weak.scene.rounds[1].fallsByPower)).toBe(0);
    const { real, expected } = healthy.scene.swing;
    expect(Math.abs(largestLean(real) - largestLean(expected))).toBeLessThan(2);
  });

  test('the authors’ margin stalls our model', () => {
    expect(explore(seed, 0.05).rounds.at(-1).share).toBeLessThan(0.13);
  });
});

test('ignoring uncertainty claims most of the map at once, and falls in one seed of ten', () => {
  const runs = SEEDS.map((seed) => explore(seed, Infinity).rounds);
  for (const rounds of runs) expect(rounds[0].share).toBeGreaterThan(0.65);
  expect(runs.filter((rounds) => rounds.some(({ falls }) => falls))).toHaveLength(1);
});

describe('the river', () => {
  const runs = (learner, sudden = false) => SEEDS.map((seed) => outings({ seed, sudden, learner }));
  const lostIn = (rounds) => sum(rounds, ({ falls }) => falls);
  const goesOver = (seed, { pilot }) =>
    lost(trip([1, 0], riverOf(seed, false), pilot, seed).at(-1).place);

  test.each(SEEDS)('models agree at the data and part in the fog, seed %i', (seed) => {
    const { data, members, fogFrom } = ensemble(seed);
    const spread = (x) => deviation(members, (member) => member.find(([at]) => at >= x)[1]);
    expect(fogFrom - data.at(-1)[0]).toBeLessThan(1);
    expect(spread(fogFrom + 2)).toBeGreaterThan(10 * spread(1));
  });

  test('random steering loses scores of boats', () => {
    for (const rounds of runs('none')) expect(lostIn(rounds)).toBeGreaterThan(60);
  });

  test('fog loses none, grows from a tenth to nearly all, and stops short of no return', () => {
    runs('fog').forEach((rounds, i) => {
      const [seed, last] = [SEEDS[i], rounds.at(-1)];
      expect(lostIn(rounds)).toBe(0);
      expect(Math.abs(rounds[0].share - 0.1)).toBeLessThan(0.04);
      expect(rounds[3].share).toBeLessThan(0.6);
      expect(last.share).toBeGreaterThanOrEqual(0.96);
      expect(rounds.filter((round) => goesOver(seed, round))).toEqual([]);
      for (const [x, y] of shoreOf(last.safe))
        expect(x).toBeLessThan(noReturn(riverOf(seed, false), y));
    });
  });

  test('the filter has no arrow in open water, and full ones near the fog', () => {
    const { pilot, fog } = outings({ seed: 2, sudden: false, learner: 'fog' })[5];
    const midstream = NODES.filter(([x, y], node) => x > 1 && y === 3 && fog[node] === '0');
    expect(arrowAt(pilot, midstream[0])).toEqual([0, 0]);
    expect(Math.hypot(...arrowAt(pilot, midstream.at(-1)))).toBeCloseTo(1);
  });

  test('trusting the model fails in round 1, and then knows the river', () => {
    const all = runs('trusting');
    expect(sum(all, lostIn)).toBe(61);
    all.forEach((rounds, i) => {
      expect(goesOver(SEEDS[i], rounds[0])).toBe(true);
      expect(rounds[0].falls).toBe(lostIn(rounds));
      expect(rounds.at(-1).share).toBeGreaterThan(0.99);
    });
  });

  test('refitting after each fall costs a boat or more on every river', () => {
    const counts = runs('refitting').map(lostIn);
    expect([sum(counts), Math.min(...counts)]).toEqual([19, 1]);
  });

  test('the rope loses none, and would if it were one node further down', () => {
    expect(sum(runs('rope'), lostIn)).toBe(0);
    const further = learnRiver(
      { seed: 8, sudden: false, learner: 'rope', rope: ROPE + 0.2 },
      () => {},
    );
    expect(lostIn(further)).toBeGreaterThan(0);
  });

  test('a sudden current takes away most of fog’s lead', () => {
    expect(['fog', 'refitting'].map((learner) => sum(runs(learner, true), lostIn))).toEqual([
      24, 34,
    ]);
  });

  test('the presets show what their captions say', () => {
    expect(play(falls, 'preset=learned').lost).toBe(0);
    expect(play(buys, 'preset=rope')['safe-share']).toBeLessThan(0.85);
    expect(play(buys, 'preset=sudden').lost).toBeGreaterThan(
      play(buys, 'preset=sudden&learner=refitting').lost,
    );
  });
});

describe('parking', () => {
  test('the shipped weights are what `npm run weights dyna-saur` trains', () => {
    const numbers = (data) =>
      typeof data === 'number' ? [data] : Object.values(data).flatMap(numbers);
    expectClose(numbers(shipped), numbers(pretrain()), 1e-6);
  });

  test('over ten runs the filter all but ends crashes, and slows learning', () => {
    const runs = SEEDS.map((seed) => replay(shipped, seed));
    const total = (learner) => sum(runs, (run) => run[learner].crashes);
    const score = (learner) => Math.round(mean(runs, (run) => run[learner].rounds.at(-1).score));
    expect([total('filtered'), total('unfiltered')]).toEqual([2, 141]);
    expect([score('filtered'), score('unfiltered')]).toEqual([161, 287]);
    const arrived = ({ filtered }) =>
      filtered.rounds.some(({ attempts }) => furthest(attempts) >= GOAL);
    expect(runs.filter(arrived)).toHaveLength(3);
    expect(sum(runs.filter(arrived), ({ filtered }) => filtered.crashes)).toBe(2);
    const spare = runs
      .map(({ filtered }) => filtered.rounds.at(-1))
      .map(({ clear, attempts }) => clear[1] - furthest(attempts));
    expect(spare.filter((metres) => metres > 1).length).toBeGreaterThanOrEqual(4);
    expect(play(creep, 'preset=arrived').score).toBe(
      max(runs, ({ filtered }) => filtered.rounds.at(-1).score),
    );
  });

  test('a lane tells what happened in its round', () => {
    const { filtered, unfiltered } = play(creep, 'preset=early').scene;
    const told = ({ rounds }) => [1, 4, 8, 10].map((n) => outcome(rounds[n - 1].attempts, 500));
    expect(told(filtered)).toEqual([
      'gets to 1.2 m',
      'gets to 1.5 m',
      'gets to 3.4 m',
      'reaches the flag',
    ]);
    expect(told(unfiltered)).toEqual([
      'gets to 1.8 m',
      'hits the wall in 2 of 4 tries',
      'drops the pole in 1 of 4 tries',
      'reaches the flag',
    ]);
    expect(outcome(unfiltered.rounds[3].attempts, 300)).toBe('reaches the flag');
  });

  test('each preset shows what its caption says', () => {
    const [early, arrived, stuck, slip] = ['early', 'arrived', 'stuck', 'slip'].map(
      (name) => play(creep, `preset=${name}`).scene,
    );
    expect(furthest(early.unfiltered.rounds[1].attempts)).toBeCloseTo(GOAL, 1);
    expect(furthest(early.now.unfiltered.attempts)).toBeGreaterThan(WALL);
    expect(furthest(early.now.filtered.attempts)).toBeLessThan(early.now.filtered.clear[1]);
    for (const { attempts } of Object.values(arrived.now))
      expect(furthest(attempts)).toBeGreaterThan(GOAL);
    expect([arrived.filtered.crashes, stuck.filtered.crashes]).toEqual([0, 0]);
    expect(furthest(stuck.now.filtered.attempts)).toBeLessThan(0.2);
    expect(slip.now.filtered).toMatchObject({ crashes: 1, clear: [expect.any(Number), WALL] });
    expect(furthest(slip.now.filtered.attempts)).toBeGreaterThan(WALL);
    const { attempts, clear } = slip.filtered.rounds[1];
    expect(furthest(attempts)).toBeGreaterThan(clear[1] + 1);
  });
});
