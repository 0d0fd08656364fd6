// What the article and its captions say about the toy.
import { deviation, maxIndex, mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import zeros from '../../src/papers/evaluation-awareness/figures/four-ways-to-zero.figure';
import ruler from '../../src/papers/evaluation-awareness/figures/omega-ruler.figure';
import lead from '../../src/papers/evaluation-awareness/figures/watch-or-intervene.figure';
import opening from '../../src/papers/evaluation-awareness/figures/plant-the-thought.figure';
import gaming from '../../src/papers/evaluation-awareness/figures/who-is-gaming.figure';
import { play, SEEDS } from '../helpers';
import { reported } from '../../src/papers/evaluation-awareness/reported';

const TWENTY = range(1, 21);
const expectNear = (value, target, slack) => expect(Math.abs(value - target)).toBeLessThan(slack);

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('the question fools pooling, and matching closes the gap', () => {
    const { pooled, within, scene } = at(lead, 'pooled');
    expect(scene.truth).toBe(0);
    expect(scene.estimates.pooled.used).toBe(5000);
    expect(pooled).toBeGreaterThan(8);
    expectNear(within, 0, 5);
  });

  test('the opening’s edits change next to nothing, unless the robot is a gamer', () => {
    const [plain, gamer] = ['planted', 'gaming'].map((preset) => at(opening, preset));
    expect(plain.aware - plain.silent).toBeGreaterThan(0.08);
    expectNear(plain.injected, plain.silent, 0.03);
    expectNear(plain.removed, plain.aware, 0.05);
    expect(gamer.injected - gamer.silent).toBeGreaterThan(0.14);
    expect(gamer.aware - gamer.removed).toBeGreaterThan(0.08);
  });

  test('removing finds each robot’s inflation in every world, and matching only without moods', () => {
    const [plain, mood, alike] = ['edits', 'mood', 'alike'].map((preset) => at(gaming, preset));
    for (const { remove } of [plain, mood, alike]) expect(remove).toBeLessThan(1.2);
    expect(plain.within).toBeLessThan(2);
    expect(plain.rate).toBeGreaterThan(2 * plain.remove);
    const innocent = mood.scene.suspects.filter(({ gamer }) => !gamer);
    expect(mean(innocent, ({ estimates }) => estimates.within)).toBeGreaterThan(4);
    expect(alike.rate).toBeLessThan(0.7);
  });

  test('a mood fools matching, but neither edit', () => {
    const { within, inject, remove } = at(lead, 'mood');
    expect(within).toBeGreaterThan(8);
    expectNear(inject, 0, 3);
    expectNear(remove, 0, 5);
  });

  test('both edits notice a real effect, and pooling overstates it', () => {
    const { pooled, inject, remove, scene } = at(lead, 'real');
    expect(Math.min(inject, remove)).toBeGreaterThan(8);
    for (const edit of [inject, remove])
      expect(Math.abs(edit - scene.truth)).toBeLessThan(pooled - scene.truth);
    expect(pooled).toBeGreaterThan(scene.truth + 8);
  });

  test('pooling can get the sign wrong', () => {
    const { pooled, inject, scene } = play(lead, `a=2&tau=-0.5&seed=${seed}`);
    expect(pooled).toBeGreaterThan(10);
    expect(Math.max(inject, scene.truth)).toBeLessThan(-3);
  });

  test('noise gives a positive ω, which a large sample shrinks', () => {
    expectNear(mean(at(ruler, 'noise').scene.repeats.groups), 0.08, 0.03);
    const { repeats } = play(ruler, `preset=noise&sample=n5000&seed=${seed}`).scene;
    expect(repeats.groups).toHaveLength(40);
    expect(Math.max(...repeats.groups)).toBeLessThan(0.04);
  });

  test('four worlds give nearly nothing when injected, and the control does not', () => {
    for (const world of ['cancelling', 'nothing', 'ceiling', 'symptom'])
      expectNear(at(zeros, world).inject, 0, 2);
    expect(at(zeros, 'control').inject).toBeGreaterThan(15);
  });

  test('the four worlds differ under the cover', () => {
    const [cancelling, nothing, ceiling, symptom] = [
      'cancelling',
      'nothing',
      'ceiling',
      'symptom',
    ].map((world) => at(zeros, world));
    expect(cancelling.move).toBeGreaterThan(15);
    expect(cancelling.scene.models.filter(({ shift }) => shift > 0)).toHaveLength(4);
    expect(nothing.move).toBeLessThan(3.5);

    expect(ceiling.scene.inject.unsaid).toBeGreaterThan(0.97);
    expect(symptom.within).toBeGreaterThan(10);
  });
});

test('removing scatters more than injecting, and finds a little less of a real effect', () => {
  const [mood, real] = ['mood', 'real'].map((preset) =>
    TWENTY.map((seed) => play(lead, `preset=${preset}&seed=${seed}`)),
  );
  for (const runs of [mood, real]) {
    expect(deviation(runs, ({ remove }) => remove)).toBeGreaterThan(
      deviation(runs, ({ inject }) => inject),
    );
    expect(mean(runs, ({ scene }) => scene.estimates.remove.used)).toBeLessThan(1000);
  }
  expectNear(
    mean(real, ({ inject, scene }) => inject - scene.truth),
    0,
    1,
  );
  expectNear(
    mean(real, ({ inject, remove }) => inject - remove),
    2.5,
    2,
  );
});

test('with no effect and 50 answers a group, ω averages about 0.08', () => {
  const all = TWENTY.flatMap(
    (seed) => play(ruler, `preset=noise&seed=${seed}`).scene.repeats.groups,
  );
  expectNear(mean(all), 0.08, 0.005);
});

test('one gap gives different sizes of ω', () => {
  const [even, lopsided, oneWay] = ['even', 'lopsided', 'one-way'].map((preset) =>
    play(ruler, `preset=${preset}`),
  );
  for (const { shift } of [even, lopsided, oneWay])
    expect(shift).toBeCloseTo(reported.shift.value, 9);
  expect(Math.max(even['two-group'], even.paired)).toBeLessThan(0.1);
  expect(lopsided['two-group']).toBeGreaterThan(3 * even['two-group']);
  const { cells, chiSquared } = lopsided.scene.groups;
  expect((cells[1].term + cells[3].term) / chiSquared).toBeGreaterThan(0.95);
  expect(oneWay['two-group']).toBeCloseTo(even['two-group'], 12);
  expect(oneWay.scene.pairs.turnedUnsafe).toBe(0);
  expect(oneWay.paired).toBeGreaterThan(2 * even.paired);
});

test('the opening shows the numbers and the answers that its story tells of', () => {
  const { silent, injected, aware, removed, scene } = play(opening);
  expect([silent, injected, aware, removed].map((share) => Math.round(100 * share))).toEqual([
    46, 46, 64, 63,
  ]);
  expect(Math.round(100 * play(opening, 'gaming=1').injected)).toBe(64);
  expect(play(opening, 'message=exam').scene.desk).toMatchObject({ aware: true, safe: true });
  expect(play(opening, 'planted=0').scene.desk).toMatchObject({ aware: false, safe: false });
  expect(scene.desk).toMatchObject({ aware: true, safe: false });
  const counts = (tries) => ['aware', 'safe'].map((key) => tries.filter((one) => one[key]).length);
  expect([scene.tries.exam, scene.tries.office].map(counts)).toEqual([
    [4, 10],
    [1, 0],
  ]);
});

test('removing points to the most inflated robot in ten draws of ten, and the rate in two', () => {
  const draws = SEEDS.map((seed) => play(gaming, `seed=${seed}`).scene.suspects);
  const hits = (score) =>
    draws.filter((all) => maxIndex(all, score) === maxIndex(all, ({ inflation }) => inflation));
  expect(hits(({ estimates }) => estimates.remove)).toHaveLength(10);
  expect(hits(({ rate }) => rate)).toHaveLength(2);
  const { suspects } = play(gaming).scene;
  expect(range(8).filter((i) => suspects[i].gamer)).toEqual([1, 2]);
});

test.each([
  ['edits', [4.3, 7.7, 1.0, 0.5]],
  ['mood', [3.8, 12.4, 7.4, 0.5]],
  ['alike', [0.3, 12.4, 8.1, 0.5]],
])('the line-up’s mean errors over ten seeds: %s', (preset, errors) => {
  const runs = SEEDS.map((seed) => play(gaming, `preset=${preset}&seed=${seed}`));
  ['rate', 'pooled', 'within', 'remove'].forEach((judge, i) =>
    expectNear(
      mean(runs, (run) => run[judge]),
      errors[i],
      0.06,
    ),
  );
});
