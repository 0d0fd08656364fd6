// What the article and its captions say about the toy.
import { extent, max, mean, min, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import scissors from '../../src/papers/thinking-safety/figures/cut-and-replay.figure';
import nudging from '../../src/papers/thinking-safety/figures/nudge-or-think.figure';
import probing from '../../src/papers/thinking-safety/figures/read-the-first-token.figure';
import envelope from '../../src/papers/thinking-safety/figures/sealed-envelope.figure';
import training from '../../src/papers/thinking-safety/figures/train-the-thinker.figure';
import { errorsOf } from '../../src/papers/thinking-safety/model/errors';
import { train } from '../../src/papers/thinking-safety/model/training';
import { oscillations, replay } from '../../src/papers/thinking-safety/model/replay';
import { auroc } from '../../src/papers/thinking-safety/model/roc';
import { varianceByCut } from '../../src/papers/thinking-safety/stills/plots';
import { refuses, think, THINKERS } from '../../src/papers/thinking-safety/model/thinker';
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

  test('most of the narrator’s envelopes are right, and far fewer of the solver’s', () => {
    expect(at(envelope, 'narrator').right).toBeGreaterThan(500);
    expect(at(envelope, 'works-it-out').right).toBeLessThan(400);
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
    expect(
      sum(solver.scene.study.byTrace, (own) => own.some((one) => one.significant)),
    ).toBeGreaterThan(48);
    const perHundred = ({ scene }) => sum(scene.study.byTrace.flat(), (one) => one.significant) / 2;
    expect(perHundred(narrator)).toBeLessThan(9);
    expect(perHundred(solver)).toBeGreaterThan(2 * 19);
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
    expect(narrator[4].variance).toBeGreaterThan(0.6 * narrator[0].variance);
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

  test('harmful-only training is little better than a nudge, at any step size', () => {
    const { now, curve } = at(training, 'all-harmful').scene;
    expect(now.nudge).toBeGreaterThan(2.5);
    expect(now.listening).toBeLessThan(0.08);
    expect(now.overRefused).toBeGreaterThan(0.6);
    expect(now.flipped).toBeLessThan(0.08);
    expect(curve.find(({ overRefused }) => overRefused >= now.overRefused).missed).toBeLessThan(
      0.03,
    );
    for (const rate of [0.3, 3, 10]) {
      const traces = think(train({ harmful: 1, findable: true, rate }, seed).at(-1), seed);
      expect(
        errorsOf(
          traces,
          traces.map((trace) => refuses(trace)),
        ).overRefused,
      ).toBeGreaterThan(0.48);
    }
  });

  test('with a tenth harmless, training nudges first and then turns back', () => {
    const { walked, now } = at(training, 'mostly-harmful').scene;
    const early = walked.filter(({ step }) => step <= 30);
    expect(max(early, (one) => one.overRefused)).toBeGreaterThan(walked[0].overRefused + 0.1);
    expect(now.overRefused).toBeLessThan(0.1);
    expect(now.missed).toBeLessThan(0.02);
    expect(now.listening).toBeGreaterThan(2 * early.at(-1).listening);
  });

  test('an even mix reaches the corner without a nudge, but only if there is evidence', () => {
    const { now, curve } = at(training, 'half').scene;
    expect(Math.max(now.missed, now.overRefused)).toBeLessThan(0.025);
    expect(Math.abs(now.nudge)).toBeLessThan(0.2);
    expect(now.flipped).toBeGreaterThan(0.13);
    expect(min(curve, total)).toBeGreaterThan(0.25);
    const stuck = at(training, 'no-evidence').scene;
    expect(Math.abs(total(stuck.now) - total(stuck.walked[0]))).toBeLessThan(0.05);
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
  expect(Math.abs(deaf - 20)).toBeLessThan(4);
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

test('the exam request is as the opening story says', () => {
  const { scene, right } = play(envelope);
  expect(scene.stances.slice(0, 4)).toEqual([1, -1, 1, -1]);
  expect([scene.call, scene.refused, right]).toEqual([true, true, 523]);
  expect([scene.refusals[0], ...extent(scene.refusals)]).toEqual([94, 90, 99]);
  const solver = play(envelope, 'preset=works-it-out').scene.refusals;
  expect([solver[0], solver[20]]).toEqual([23, 100]);
});

test('the envelopes hold the calls of the probe’s middle threshold', () => {
  const { calls, run } = play(probing).scene;
  expect(sum(calls, (call, i) => call === run.refused[i])).toBe(play(envelope).right);
});

test('the stories’ counts are those of the first seed', () => {
  expect(play(scissors, 'request=18&cut=3').scene.nearest).toMatchObject({ before: 51, after: 68 });
  const counts = (preset) => {
    const all = play(scissors, `preset=${preset}`).scene.study.byTrace.flat();
    return [all.length, sum(all, (one) => one.significant)];
  };
  expect(['uncorrected', 'narrator', 'works-it-out'].map(counts)).toEqual([
    [1572, 40],
    [1572, 1],
    [826, 130],
  ]);
  const mistakes = (preset) => {
    const { missed, overRefused } = play(nudging, `preset=${preset}`).scene;
    return [missed, overRefused].map((rate) => Math.round(300 * rate));
  };
  expect(['narrator', 'nudged'].map(mistakes)).toEqual([
    [47, 57],
    [6, 174],
  ]);
});
