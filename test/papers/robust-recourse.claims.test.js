// What the article and its captions say about the toy.
import { cross, mean, min, pairs, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { merit, MIRA } from '../../src/papers/robust-recourse/model/applicants';
import { bankOf, retrain, todaysForest } from '../../src/papers/robust-recourse/model/bank';
import { growForest } from '../../src/papers/robust-recourse/model/forest';
import bank from '../../src/papers/robust-recourse/figures/retrain-the-bank.figure';
import { robust } from '../../src/papers/robust-recourse/model/robustness';
import { survivalByTolerance } from '../../src/papers/robust-recourse/stills/plots';
import rules from '../../src/papers/robust-recourse/figures/when-the-rules-move.figure';
import jury from '../../src/papers/robust-recourse/figures/worst-case-jury.figure';
import { holds } from '../../src/papers/robust-recourse/model/zone';
import search from '../../src/papers/robust-recourse/figures/box-by-box.figure';
import price from '../../src/papers/robust-recourse/figures/price-of-caution.figure';
import letter from '../../src/papers/robust-recourse/figures/the-letter.figure';
import {
  dealAt,
  reaching,
  steadiness,
  STEADINESS_BARS,
} from '../../src/papers/robust-recourse/model/rivals';
import { refusedCrowd, trial } from '../../src/papers/robust-recourse/model/trial';
import { play, SEEDS } from '../helpers';

const crowd = (seed, advice, shift = 0) =>
  play(rules, `seed=${seed}&advice=${advice}&shift=${shift}`);
const average = (advice, readout, shift) =>
  mean(SEEDS, (seed) => crowd(seed, advice, shift)[readout]);
const mira = (seed, preset) => play(bank, `preset=${preset}&seed=${seed}`);

test.each([
  ['cheapest', 27, 27],
  ['chi-squared', 86, 51],
  ['overshoot', 84, 55],
])(
  'over ten banks, %s advice survives %i times in 100 and costs £%ik',
  (advice, survival, cost) => {
    expect(Math.round(100 * average(advice, 'survival'))).toBe(survival);
    expect(Math.round(average(advice, 'cost'))).toBe(cost);
  },
);

test('the cheapest advice mostly ends where the forest is too generous', () => {
  const ends = SEEDS.flatMap((seed) => crowd(seed, 'cheapest').scene.chosen.ends);
  expect(mean(ends, ({ to }) => Number(merit(to) < 0))).toBeGreaterThan(0.7);
});

test('the two tests give much the same return for the money', () => {
  const gap = (readout) =>
    Math.abs(average('wasserstein', readout) - average('chi-squared', readout));
  expect(gap('survival')).toBeLessThan(0.05);
  expect(gap('cost')).toBeLessThan(5);
});

test('approvals that are harder to tip last longer', () => {
  for (const [weaker, stronger] of pairs(survivalByTolerance(10))) {
    expect(stronger.survival).toBeGreaterThan(weaker.survival);
  }
});

test('less caution costs Mira less, and protects her less', () => {
  for (const readout of ['robust-cost', 'robust-kept']) {
    const [none, little, full] = ['none', 'a-little', 'retrained'].map((preset) =>
      mean(SEEDS, (seed) => mira(seed, preset)[readout]),
    );
    expect(little).toBeGreaterThan(none);
    expect(full).toBeGreaterThan(little);
  }
});

test('the search can miss a cheaper spot, or find nothing', () => {
  const valid = robust('chi-squared', 2);
  const excess = SEEDS.map((seed) => {
    const { juryAt, adviser } = bankOf(growForest(seed));
    const passing = cross(range(MIRA[0], 101), range(MIRA[1], 101)).filter((at) =>
      valid(juryAt(at)),
    );
    return sum(adviser(MIRA)(valid).to) - min(passing, (at) => sum(at));
  });
  expect(min(excess)).toBeGreaterThanOrEqual(0);
  expect(sum(excess)).toBeGreaterThan(0);
  expect(min(SEEDS, (seed) => crowd(seed, 'chi-squared').advised)).toBeLessThan(40);
});

test('more caution sometimes survives less often', () => {
  const steps = SEEDS.flatMap((seed) =>
    pairs(
      range(0, 4.1, 0.25).map(
        (radius) => play(bank, `seed=${seed}&radius=${radius}`)['robust-kept'],
      ),
    ),
  );
  expect(steps.some(([before, after]) => after < before)).toBe(true);
});

test('a stricter world strands most of the robust advice', () => {
  expect(average('chi-squared', 'survival', 1)).toBeLessThan(0.4);
  expect(average('chi-squared', 'survival', 2)).toBeLessThan(0.1);
});

describe.each(SEEDS)('seed %i', (seed) => {
  test('Mira is refused, both arrows end in approval, and the robust one lasts as well or better', () => {
    const { approved, cheap, cautious } = mira(seed, 'retrained').scene;
    expect([MIRA, cheap.action.to, cautious.action.to].map((at) => holds(approved, at))).toEqual([
      false,
      true,
      true,
    ]);
    expect(cautious.kept).toBeGreaterThanOrEqual(cheap.kept);
  });

  test('with no caution, the two pieces of advice are one', () => {
    const { cheap, cautious } = mira(seed, 'none').scene;
    expect(cautious).toEqual(cheap);
  });

  test.each(['chi-squared', 'wasserstein', 'overshoot'])(
    '%s outlasts the cheapest, until the world moves',
    (advice) => {
      const [same, stricter, strictest] = [0, 1, 2].map(
        (shift) => crowd(seed, advice, shift).survival,
      );
      expect(same).toBeGreaterThan(crowd(seed, 'cheapest').survival + 0.3);
      expect(stricter).toBeLessThan(same);
      expect(strictest).toBeLessThan(stricter);
    },
  );
});

describe('the opening bank', () => {
  const { cheap, cautious, approved } = play(bank).scene;
  const at = (preset) => play(jury, `preset=${preset}`).scene;

  test('the cheapest advice stops one step inside', () => {
    const [x, y] = cheap.action.to;
    expect(holds(approved, [x - 1, y]) && holds(approved, [x, y - 1])).toBe(false);
  });

  test('the seesaw’s presets stand where the two arrows end', () => {
    expect([at('split').at, at('agreed').at]).toEqual([cheap.action.to, cautious.action.to]);
    expect(['split', 'equal', 'agreed', 'wasserstein'].map((name) => at(name).passes)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(at('agreed').outputs.filter((output) => output > 0.5).length).toBeGreaterThan(40);
  });

  test('the second letter passes Wasserstein, whose pivot is at 0.73', () => {
    const { passes, passLine } = play(jury, 'preset=wasserstein&applicant=58,67').scene;
    expect(passes).toBe(true);
    expect(passLine).toBeCloseTo(0.73, 2);
  });

  test('tapping a pile shows one leaf for each of its trees', () => {
    const leaves = range(11).map((pile) => play(jury, `pile=${pile}`).scene.leaves.length);
    expect(sum(leaves)).toBe(50);
  });

  test('everyone who took the robust advice is past the boundary, until it overtakes most of them', () => {
    const merits = play(rules).scene.chosen.ends.map(({ to }) => merit(to));
    const ahead = (shift) => merits.filter((value) => value > shift).length;
    expect(ahead(0)).toBe(40);
    expect(ahead(rules.params.shift.default)).toBeLessThan(20);
  });

  test('robust advice holds in the same world, and mostly fails in a stricter one', () => {
    expect(play(rules, 'preset=same').survival).toBeGreaterThan(0.9);
    expect(play(rules).survival).toBeLessThan(0.5);
  });
});

describe('the letter', () => {
  test('is refused by every tree, then by eleven retrainings, and last by none', () => {
    expect(play(letter, 'radius=0&follows=0').favour).toBe(0);
    const [cheap, tipped, cautious] = ['cheapest', 'tipped', 'robust'].map((name) =>
      play(letter, `preset=${name}`),
    );
    expect([cheap.scene.at, cheap.favour, cheap.kept]).toEqual([[31, 57], 26, 1]);
    expect([cautious.scene.at, cautious.favour, cautious.kept]).toEqual([[58, 67], 45, 12]);
    expect([cheap, tipped, cautious].map(({ scene }) => scene.tested > 0.5)).toEqual([
      true,
      false,
      true,
    ]);
    expect(cheap.scene.verdicts[0]).toBe(false);
    expect(merit(cheap.scene.at)).toBeLessThan(0);
  });

  test.each(SEEDS)('gives the same advice as the map and the search, seed %i', (seed) => {
    const { to } = mira(seed, 'retrained').scene.cautious.action;
    expect(play(letter, `seed=${seed}`).scene.advice).toEqual(to);
    expect(play(search, `seed=${seed}`).scene.best.to).toEqual(to);
  });

  test('is dearer with one pair of trees than with hundreds of candidates', () => {
    expect(play(search, 'preset=one').cost).toBeGreaterThan(play(search).cost);
    expect(play(search).candidates).toBeGreaterThan(200);
  });
});

test('in the stricter world all advice loses approvals, yet keeps a few more than are truly ahead', () => {
  const { outcomes, chosen, merits } = play(rules).scene;
  for (const { survival, before } of Object.values(outcomes))
    expect(40 * (before - survival)).toBeGreaterThan(10);
  expect([merits.filter((value) => value > 1).length, Math.round(40 * chosen.survival)]).toEqual([
    11, 15,
  ]);
});

describe('the price of caution', () => {
  /** Survival in percent at one cost, along the mean of the banks' curves. */
  function along(curves, cost) {
    const averaged = curves[0].map((_, i) => ({
      cost: mean(curves, (curve) => curve[i].cost),
      survival: mean(curves, (curve) => curve[i].survival),
    }));
    return 100 * dealAt(averaged, cost).survival;
  }
  const curvesOf = (adviser) =>
    SEEDS.map((seed) => play(price, `seed=${seed}`).scene.curves[adviser]);

  test.each([
    [35, [42, 45, 45, 45]],
    [45, [74, 66, 73, 74]],
  ])('over ten banks at £%ik, the advisers keep %j', (cost, shares) => {
    const advisers = ['chi-squared', 'overshoot', 'spares', 'jiggle'];
    expect(advisers.map((name) => Math.round(along(curvesOf(name), cost)))).toEqual(shares);
  });

  test.each([3, 6, 20])('jiggling by £%ik is not a point better', (reach) => {
    const others = SEEDS.map((seed) => {
      const today = bankOf(todaysForest(seed));
      const outcome = trial(today, refusedCrowd(today, seed), retrain(seed));
      return reaching(steadiness(today, seed, reach), STEADINESS_BARS).map((bar) => outcome(bar));
    });
    const gain = (cost) => along(others, cost) - along(curvesOf('jiggle'), cost);
    expect(mean([35, 40, 45, 50], gain)).toBeLessThan(1);
  });

  test('at the opening bank the three tests stay close, until the spare forests run out', () => {
    const shown = play(price);
    for (const rival of ['spares', 'jiggle'])
      expect(Math.abs(shown[rival] - shown['chi-squared'])).toBeLessThan(0.03);
    for (const { adviser, survival } of shown.scene.rows)
      expect(survival).toBeGreaterThan(along(curvesOf(adviser), 40) / 100);
    expect(play(price, 'preset=dear').scene.rows.map(({ cost }) => cost < 55)).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(shown.scene.rows.map(({ consulted }) => consulted / 50)).toEqual([1, 1, 31, 100]);
  });
});
