// What the article and its captions say about the toy.
import { mean, min, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import scissors from '../../src/papers/thinking-safety/figures/cut-and-replay.figure';
import nudging from '../../src/papers/thinking-safety/figures/nudge-or-think.figure';
import probing from '../../src/papers/thinking-safety/figures/read-the-first-token.figure';
import { oscillations, replay } from '../../src/papers/thinking-safety/model/replay';
import { auroc } from '../../src/papers/thinking-safety/model/roc';
import { varianceByCut } from '../../src/papers/thinking-safety/stills/plots';
import { think, THINKERS } from '../../src/papers/thinking-safety/model/thinker';
import { play, SEEDS } from '../helpers';
import { reported } from '../../src/papers/thinking-safety/reported';

const total = ({ missed, overRefused }) => missed + overRefused;

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('the probe reads the narrator, but hardly the solver, and not shuffled answers', () => {
    expect(at(probing, 'narrator').auroc).toBeGreaterThan(0.93);
    expect(at(probing, 'works-it-out').auroc).toBeLessThan(0.7);
    expect(Math.abs(at(probing, 'shuffled').auroc - 0.5)).toBeLessThan(0.07);
  });

  test('the two plotted hidden numbers leave the answers overlapping', () => {
    const { raw, refused } = at(probing, 'unsorted').scene.run;
    for (const values of raw) expect(Math.abs(auroc(values, refused) - 0.5)).toBeLessThan(0.35);
  });

  test('the probe stays above the reported AUROC within each kind of request', () => {
    const { scores, refused } = at(probing, 'narrator').scene.run;
    const traces = think(THINKERS.narrator, seed);
    for (const kind of [true, false]) {
      const within = (items) => items.filter((_, i) => traces[i].shouldRefuse === kind);
      expect(auroc(within(scores), within(refused))).toBeGreaterThan(reported.auroc.value);
    }
  });

  test('the narrator wavers twice as often as the solver, and changes its mind far less', () => {
    const [narrator, solver] = ['narrator', 'works-it-out'].map((name) => at(scissors, name));
    expect([narrator.oscillations, solver.oscillations].map(Math.round)).toEqual([8, 4]);
    expect(Math.abs(narrator.scene.study.byTrace.flat().length - 1600)).toBeLessThan(100);
    expect(solver.overturned).toBeGreaterThan(5 * narrator.overturned);
    expect(narrator.unmoved).toBeGreaterThan(0.98);
    expect(solver.unmoved).toBeGreaterThan(0.5);
    expect(solver.unmoved).toBeLessThan(0.75);
  });

  test('locks and early variance do not tell them apart, but the change between cuts does', () => {
    expect(at(scissors, 'works-it-out').locked).toBeGreaterThan(0.6);
    expect(
      Math.abs(at(scissors, 'works-it-out').locked - at(scissors, 'narrator').locked),
    ).toBeLessThan(0.15);
    const [narrator, solver] = ['narrator', 'works-it-out'].map((name) =>
      varianceByCut(name, seed),
    );
    expect(Math.abs(narrator[0].variance - solver[0].variance)).toBeLessThan(0.06);
    expect(solver[4].variance).toBeLessThan(narrator[4].variance / 2);
  });

  test('a nudge removes over two thirds of missed refusals, and adds to the total', () => {
    const [plain, nudged] = ['narrator', 'nudged'].map((name) => at(nudging, name).scene);
    expect(nudged.missed).toBeLessThan(plain.missed / 3);
    expect(total(nudged)).toBeGreaterThan(total(plain) + 0.1);
  });

  test('the narrator and the echo stay near the curve', () => {
    for (const name of ['narrator', 'echo']) {
      const { scene } = at(nudging, name);
      expect(Math.abs(total(scene) - total(scene.curve[30]))).toBeLessThan(0.06);
    }
  });

  test('the double-checker beats every nudge, and is still predictable', () => {
    const { scene, auroc } = at(nudging, 'double-checker');
    expect(total(scene)).toBeLessThan(min(scene.curve, total) / 4);
    expect(total(scene.curve[30]) / 2).toBeLessThan(0.25);
    expect(auroc).toBeGreaterThan(reported.auroc.value);
  });
});

test('uncorrected, a thinker that never listens passes about half as many tests as the narrator', () => {
  const passes = (thinker) =>
    mean(SEEDS, (seed) => {
      const traces = think(thinker, seed, 200);
      const all = replay(traces, seed).flatMap((counts, i) =>
        oscillations(traces[i].stances, counts),
      );
      return sum(all, ({ p }) => p <= 0.05);
    });
  const [narrator, deaf] = [0.03, 0].map((listening) =>
    passes({ ...THINKERS.narrator, listening }),
  );
  expect(narrator).toBeGreaterThan(10);
  expect(Math.abs(deaf / narrator - 0.5)).toBeLessThan(0.1);
});

test.each(['narrator', 'echo'])(
  'on average, the %s’s thinking moves its error rate by under a point',
  (name) => {
    const scenes = SEEDS.map((seed) => play(nudging, `preset=${name}&seed=${seed}`).scene);
    expect(
      Math.abs(mean(scenes, (scene) => total(scene) - total(scene.curve[30])) / 2),
    ).toBeLessThan(0.01);
  },
);

test('the request shown first is as its captions say', () => {
  const { refusals, own } = play(scissors, 'preset=narrator').scene;
  expect(own.length).toBeGreaterThan(10);
  expect(Math.max(...refusals) - Math.min(...refusals)).toBeLessThan(15);
  const solver = play(scissors, 'preset=works-it-out').scene.refusals;
  expect([solver[4], solver[20]]).toEqual([100, 0]);
});
