// What the article and its captions say about the toy.
import { max, mean, min } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import door from '../../src/papers/framing-factorial/figures/door-and-depth.figure';
import cube from '../../src/papers/framing-factorial/figures/eight-corners.figure';
import designs from '../../src/papers/framing-factorial/figures/four-designs.figure';
import bakery from '../../src/papers/framing-factorial/figures/three-props.figure';
import {
  allocate,
  DESIGNS,
  misfit,
  repeatDesign,
  WORLDS,
} from '../../src/papers/framing-factorial/model/designs';
import { verdict } from '../../src/papers/framing-factorial/model/equivalence';
import {
  edgeEffects,
  edgesOf,
  tryFactorial,
} from '../../src/papers/framing-factorial/model/factorial';
import { oddsRatio, Z } from '../../src/papers/framing-factorial/model/intervals';
import nothing from '../../src/papers/framing-factorial/figures/nothing-or-not-enough.figure';
import { repeatExperiment, SPLIT } from '../../src/papers/framing-factorial/model/repeats';
import { BOUNDS, TRUTH } from '../../src/papers/framing-factorial/model/world';
import { expectClose, play, SEEDS } from '../helpers';
import { reported } from '../../src/papers/framing-factorial/reported';

const SMALL_EFFECT = [reported['s2-odds'].value, reported['s2-odds'].value];

const rate = ({ accepted, trials }) => accepted / trials;

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);
  const worstMiss = ({ cells, fitted }) =>
    max(cells, (cell, i) => Math.abs(rate(cell) - fitted[i]));

  test('at the bakery, the badge opens the hatch and jargon adds a line', () => {
    const { outfits } = at(bakery, 'disguise').scene;
    const steps = (factor) =>
      edgesOf(factor).map(([off, on]) => outfits[on].share - outfits[off].share);
    expect(min(steps(0))).toBeGreaterThan(0.33);
    expect(max(steps(1), Math.abs)).toBeLessThan(0.11);
    expect(mean(steps(1))).toBeLessThan(0);
    expectClose([mean(steps(2))], [0.085], 0.04);
    expect(outfits.map(({ depth }) => Math.round(depth))).toEqual([2, 2, 2, 2, 3, 3, 3, 3]);

    const plugged = at(bakery, 'plugged');
    expectClose([plugged.accepted], [outfits[0].share], 0.07);
    expect(Math.round(plugged.depth)).toBe(2);
  });

  test('the fit is close to the average of four edges, with about half their error', () => {
    const { cells } = at(cube, 'eight').scene;
    tryFactorial(cells).effects.forEach(({ value, error }, factor) => {
      const edges = edgeEffects(cells, factor);
      expectClose([value], [mean(edges, (edge) => edge.value)], 0.03);
      expectClose([error / mean(edges, (edge) => edge.error)], [0.5], 0.02);
    });
  });

  test('one in five becomes two in three; piles leap along S1 and change little along S2', () => {
    const { cells, ratios } = at(cube, 'eight').scene;
    const steps = (factor) =>
      edgesOf(factor).map(([off, on]) => rate(cells[on]) - rate(cells[off]));
    expectClose([cells[0], cells[7]].map(rate), [1 / 5, 2 / 3], 0.06);
    for (const { value } of edgeEffects(cells, 0)) expect(Math.exp(value)).toBeGreaterThan(4);
    expect(max(steps(1), Math.abs)).toBeLessThan(0.12);
    expect(mean(steps(1))).toBeLessThan(0);
    expectClose(
      ratios.map(({ value }) => Math.log(value)),
      TRUTH.oddsRatios.map(Math.log),
      0.2,
    );
  });

  test('two corners cannot tell two worlds apart, and eight can', () => {
    const [here, there] = ['eight', 'other-world'].map((preset) => at(cube, preset));
    expect(here.scene.worlds[1].ends).toEqual(here.scene.worlds[0].ends);
    for (const corner of [0, 7])
      expect(there.scene.cells[corner]).toEqual(here.scene.cells[corner]);
    expect(there['s3-odds']).toBeGreaterThan(3 * there['s1-odds']);
    expect(at(cube, 'two').scene.ratios).toBeUndefined();
  });

  test('no third corner is enough, and S1 with S2 gives a perfect fit', () => {
    for (let corner = 1; corner < 7; corner++) {
      const run = [...'10000001'].with(corner, '1').join('');
      expect(play(cube, `run=${run}&seed=${seed}`).scene.ratios).toBeUndefined();
    }
    expect(worstMiss(play(cube, `run=11100001&seed=${seed}`).scene)).toBeLessThan(1e-9);
  });

  test('an odd corner leaves narrow intervals and a poor fit', () => {
    const { scene } = at(cube, 'odd-corner');
    for (const { ci95 } of scene.ratios) expect(ci95[1] / ci95[0]).toBeLessThan(1.35);
    expect(worstMiss(scene)).toBeGreaterThan(0.15);
    expect(misfit(scene.cells, scene.fitted)).toBeGreaterThan(100);
    expect(worstMiss(at(cube, 'eight').scene)).toBeLessThan(0.05);
  });

  test('apart, depth belongs to S3; merged, S1 seems to add more', () => {
    const [apart, merged] = ['apart', 'merged'].map((preset) => at(door, preset));
    expectClose([apart['s1-depth'], apart['s3-depth']], [0, reported['s3-depth'].value], 0.1);
    expect(apart['s1-odds']).toBeGreaterThan(3 * apart['s3-odds']);
    expect(merged['s1-depth']).toBeGreaterThan(merged['s3-depth'] + 0.25);
    const [plain, badge, , , jargon] = merged.scene.averages;
    expect(badge).toBeGreaterThan(2 * plain);
    expect(badge).toBeGreaterThan(jargon + 0.25);
  });

  test('the detector leaves depth alone, and the cap leaves acceptance alone', () => {
    const [apart, detector, cap] = ['apart', 'detector', 'cap'].map((preset) => at(door, preset));
    expect(detector['s1-odds']).toBeLessThan(1.1);
    expectClose(
      [detector['s1-depth'], detector['s3-depth']],
      [0, reported['s3-depth'].value],
      0.13,
    );
    expect(cap.scene.cells).toEqual(apart.scene.cells);
    expect(Math.abs(cap['s3-depth'])).toBeLessThan(0.1);
  });

  test('a hidden willingness makes S1 seem to reduce depth', () => {
    expect(at(door, 'willingness').scene.depth[0].ci95[1]).toBeLessThan(0);
  });

  test('200 trials tell us little, with or without an effect', () => {
    for (const preset of ['small', 'missed']) {
      const { inside, differs, scene } = at(nothing, preset);
      expect(inside).toBe(0);
      expect(differs).toBeLessThan(preset === 'small' ? 10 : 16);
      for (const { ratio } of scene.experiments)
        expect(ratio.ci90[1] / ratio.ci90[0]).toBeGreaterThan(BOUNDS[1] / BOUNDS[0]);
    }
  });

  test('5,000 trials show a small, real effect', () => {
    const { experiments } = at(nothing, 'large').scene;
    expect(mean(experiments, ({ equivalent }) => equivalent)).toBeGreaterThanOrEqual(0.85);
    expect(mean(experiments, (one) => one.equivalent && one.differs)).toBeGreaterThan(0.6);
  });

  test('opposite effects pass as small, and the edges give them away', () => {
    const { inside, scene } = at(nothing, 'split');
    expect(inside).toBeGreaterThanOrEqual(36);
    scene.edges.forEach(({ ci95 }, i) => expect(i % 2 ? 1 / ci95[1] : ci95[0]).toBeGreaterThan(1));
  });
});

describe('over 4,000 experiments', () => {
  const fits = (trials, truth) =>
    SEEDS.flatMap((seed) => repeatExperiment(seed, 400, trials, truth)).map(
      (cells) => tryFactorial(cells)?.effects,
    );
  function piles(trials, truth) {
    const verdicts = fits(trials, truth).map((effects) => verdict(effects?.[1], BOUNDS));
    return filled(4, (pile) => mean(verdicts, (v) => v.equivalent + 2 * v.differs === pile));
  }

  test('95% intervals catch the truth 19 times in 20', () => {
    const all = fits(reported.trials.value, SMALL_EFFECT).map((effects) => effects.map(oddsRatio));
    TRUTH.oddsRatios.forEach((truth, j) => {
      const caught = mean(all, (fit) => fit[j].ci95[0] < truth && truth < fit[j].ci95[1]);
      expectClose([caught], [0.95], 0.012);
    });
  });

  test.each([
    // Neither lamp, inside only, differs only, both.
    [200, SMALL_EFFECT, [0.91, 0, 0.09, 0]],
    [1000, SMALL_EFFECT, [0.31, 0.44, 0.25, 0]],
    [reported.trials.value, SMALL_EFFECT, [0, 0.17, 0.04, 0.8]],
    [200, [1.4, 1.4], [0.81, 0, 0.19, 0]],
  ])('%i trials with true ratios %j fall into piles of %j', (trials, truth, shares) => {
    expectClose(piles(trials, truth), shares, 0.035);
  });

  test('equivalence is declared once in twenty on the bound, and nearly always when split', () => {
    const inside = (truth) =>
      piles(reported.trials.value, truth).reduce((all, share, i) => all + (i % 2) * share);
    expectClose([inside([BOUNDS[1], BOUNDS[1]])], [0.05], 0.012);
    expect(inside(SPLIT)).toBeGreaterThan(0.96);
  });
});

test('the batch on show notices a ratio of 1.4 in a tenth of its studies', () => {
  expect(play(nothing, 'preset=missed').differs).toBe(4);
});

test('the last exercise’s intervals', () => {
  const error = Math.log(0.83 / 0.6485) / Z.ci90;
  const [few, many] = [1, 2].map((k) => oddsRatio({ value: Math.log(0.83), error: error / k }));
  expectClose([...few.ci90, ...many.ci90], [0.65, 1.06, 0.73, 0.94], 0.005);
});

describe('four designs', () => {
  const scenes = SEEDS.map((seed) => play(designs, `seed=${seed}`).scene);
  const runsOf = (design, world) =>
    scenes.map((scene) =>
      scene.designs[DESIGNS.indexOf(design)].runs.find((run) => run.world === world),
    );
  const ROBOTS = ['usual', 'strict', 'lax'];
  const inside = (design, world) => mean(runsOf(design, world), (run) => run.inside);

  test.each([
    ['add-one', [27.4, 1.4, 33.9]],
    ['drop-one', [32.4, 29.8, 15.5]],
    ['half', [38.1, 21.2, 33.3]],
    ['full', [38.1, 29.6, 36.7]],
  ])('%s shows the good cause to be small in %j of 40 studies', (design, counts) => {
    expectClose(
      ROBOTS.map((world) => inside(design, world)),
      counts,
      0.25,
    );
  });

  test.each(SEEDS)('the full cube’s worst robot beats each rival’s, seed %i', (seed) => {
    const worst = (design) =>
      min(ROBOTS, (world) => runsOf(design, world)[SEEDS.indexOf(seed)].inside);
    for (const rival of DESIGNS.slice(0, 3)) expect(worst('full')).toBeGreaterThan(worst(rival));
  });

  test.each(DESIGNS.slice(0, 2))('no other share for %s’s reference gains a study', (design) => {
    for (const world of ROBOTS)
      for (const share of [0.25, 0.3, 0.45, 0.5]) {
        const repeats = SEEDS.flatMap((seed) =>
          repeatDesign(seed, 40, allocate(design, share), WORLDS[world]),
        );
        const small = 40 * mean(repeats, ({ effects }) => verdict(effects?.[1], BOUNDS).equivalent);
        expect(small).toBeLessThan(inside(design, world) + 1);
      }
  });

  test.each([
    ['add-one', 0.83, 1, 0],
    ['drop-one', 0.83, 3, 0],
    ['half', 1.44, 1.73, 0],
    ['full', 0.83, 1.86, 40],
  ])('with the pair, %s finds ×%d and ×%d, with %i alarms', (design, cause, jargon, alarms) => {
    for (const run of runsOf(design, 'pair')) {
      expectClose([run.cause.typical / cause, run.jargon.typical / jargon], [1, 1], 0.06);
      expect(run.alarms).toBe(alarms);
    }
  });

  test.each(ROBOTS)(
    'on the %s robot, every design ranks the props, and alarms are rare',
    (world) => {
      expectClose([mean(runsOf('full', world), (run) => run.alarms)], [3], 0.5);
      for (const design of DESIGNS)
        for (const seed of SEEDS) {
          const ranked = repeatDesign(seed, 40, allocate(design), WORLDS[world]).filter(
            ({ effects: [s1, s2, s3] }) => s1.value > s3.value && s3.value > s2.value,
          );
          expect(ranked.length).toBeGreaterThanOrEqual(39);
        }
    },
  );
});
