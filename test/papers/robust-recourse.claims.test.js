// What the article and its captions say about the toy.
import { cross, mean, min, pairs, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { merit, MIRA } from '../../src/papers/robust-recourse/model/applicants';
import { bankOf } from '../../src/papers/robust-recourse/model/bank';
import { growForest } from '../../src/papers/robust-recourse/model/forest';
import lead from '../../src/papers/robust-recourse/figures/retrain-the-bank.figure';
import { robust } from '../../src/papers/robust-recourse/model/robustness';
import { survivalByTolerance } from '../../src/papers/robust-recourse/stills/plots';
import rules from '../../src/papers/robust-recourse/figures/when-the-rules-move.figure';
import jury from '../../src/papers/robust-recourse/figures/worst-case-jury.figure';
import { holds } from '../../src/papers/robust-recourse/model/zone';
import { play, SEEDS } from '../helpers';

const crowd = (seed, advice, shift = 0) =>
  play(rules, `seed=${seed}&advice=${advice}&shift=${shift}`);
const average = (advice, readout, shift) =>
  mean(SEEDS, (seed) => crowd(seed, advice, shift)[readout]);
const mira = (seed, preset) => play(lead, `preset=${preset}&seed=${seed}`);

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
  for (const [weaker, stronger] of pairs(survivalByTolerance())) {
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
        (radius) => play(lead, `seed=${seed}&radius=${radius}`)['robust-kept'],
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
  const { cheap, cautious, approved } = play(lead).scene;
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
