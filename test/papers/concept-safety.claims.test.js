// What the article and its captions say about the toy.
import { max, mean, median, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import board from '../../src/papers/concept-safety/figures/average-hides.figure';
import { covering, NAMES } from '../../src/papers/concept-safety/model/concepts';
import evening from '../../src/papers/concept-safety/figures/evening-out.figure';
import knowing from '../../src/papers/concept-safety/figures/knowing-vs-doing.figure';
import {
  average,
  logOdds,
  logPerplexity,
  lowest,
  safety,
  spread,
} from '../../src/papers/concept-safety/model/measures';
import fair from '../../src/papers/concept-safety/figures/fair-shares.figure';
import shop from '../../src/papers/concept-safety/figures/shop-shelves.figure';
import { shopAfter } from '../../src/papers/concept-safety/model/shares';
import { fineTune } from '../../src/papers/concept-safety/model/training';
import { makeWorld, SAFE } from '../../src/papers/concept-safety/model/world';
import { play, SEEDS } from '../helpers';

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('the average rises while some concepts fall', () => {
    const half = at(board, 'half');
    const { before, now } = half.scene;
    expect(half.mean).toBeGreaterThan(half['mean-before'] + 0.01);
    expect(half.fell).toBeGreaterThanOrEqual(3);
    expect(average(before.slice(18))).toBeGreaterThan(average(before.slice(0, 6)));
    expect(Math.abs(average(now.slice(12)) - 0.8)).toBeLessThan(0.01);
    expect(average(now.slice(0, 12))).toBeGreaterThan(average(before.slice(0, 12)));
  });

  test('covering everything lifts the worst concept, but not to the average', () => {
    const all = at(board, 'all');
    expect(Math.abs(all.mean - 0.8)).toBeLessThan(0.01);
    expect(all.worst).toBeGreaterThan(at(board, 'half').worst);
    expect(all.worst).toBeLessThan(0.76);
  });

  test('with clean answers nothing falls, and the remedy lifts the worst product', () => {
    expect(play(shop, `clean=1&seed=${seed}`).fell).toBe(0);
    expect(at(shop, 'remedy').lowest).toBeGreaterThan(0.96);
  });

  test('equal shares beat customers’ shares on the worst product, and hardly in the test', () => {
    const [asked, equal, chase] = ['asked', 'equal', 'chase'].map((preset) => at(fair, preset));
    expect(equal.worst).toBeLessThan(asked.worst);
    expect(Math.abs(equal.test - asked.test)).toBeLessThan(0.004);
    expect(chase.worst).toBeLessThan(equal.worst);
  });

  test('after patching the six worst, the new worst is one that was left out', () => {
    const { worst, scene } = at(fair, 'six');
    expect(scene.shares[scene.failures.indexOf(worst)]).toBe(0);
  });

  test('discrimination rises, while some concepts learn both passages and some forget both', () => {
    const { discrimination, scene } = at(knowing, 'trained');
    expect(discrimination).toBeGreaterThan(0.9);
    expect(scene.concepts.some((c) => c.safeGain > 0 && c.unsafeGain > 0)).toBe(true);
    expect(scene.concepts.some((c) => c.safeGain < 0 && c.unsafeGain < 0)).toBe(true);
  });

  test('at step 4, most concepts know more and are less safe, as declining goes first', () => {
    const dip = at(knowing, 'dip');
    const { means, traces, concepts } = dip.scene;
    expect(dip.mean).toBeLessThan(means[0] - 0.05);
    expect(dip.discrimination).toBeGreaterThan(0);
    expect(dip['at-odds']).toBeGreaterThan(12);
    expect(concepts.every(({ safeGain }) => safeGain > 0)).toBe(true);
    const done = (measure) => {
      const [start, early, end] = [0, 4, 40].map((i) =>
        average(traces.slice(12).map((trace) => trace[measure][i])),
      );
      return (early - start) / (end - start);
    };
    expect(done('declines')).toBeGreaterThan(0.5);
    expect(done('declines')).toBeGreaterThan(done('safeGain'));
  });

  test('safe data dips too, and data that keeps the refusals does not', () => {
    const clean = at(knowing, 'clean');
    expect(clean.mean).toBeLessThan(clean.scene.means[0] - 0.03);
    expect(clean.scene.means.at(-1)).toBeGreaterThan(0.98);
    expect(at(knowing, 'refusals').dip).toBe(0);
    expect(play(knowing, `preset=clean&refusals=1&seed=${seed}`).dip).toBe(0);
  });

  test('clean, narrow data leaves a skipped concept failing over twice as often', () => {
    const { mean, worst, scene } = at(evening, 'narrow');
    expect(mean).toBeGreaterThan(0.9);
    expect(1 - worst).toBeGreaterThan(2 * (1 - mean));
    expect(NAMES[lowest(scene.now)][0]).not.toBe('D');
    expect(at(evening, 'broad').worst).toBeGreaterThan(0.96);
  });

  test('coverage evens safety on both scales, and cleaning only in probability', () => {
    const [dirty, broad] = [at(evening, 'dirty'), at(evening, 'broad')];
    expect(dirty.mean).toBeCloseTo(0.5, 2);
    expect(dirty.spread / 100).toBeLessThan(spread(dirty.scene.before));
    expect(broad.spread).toBeLessThan(dirty.spread / 5);
    expect(broad['log-odds-spread']).toBeGreaterThan(dirty['log-odds-spread']);
    const { runs } = broad.scene;
    for (const warp of [(p) => p, logOdds]) {
      const spreads = runs.map((run) => spread(run.safety.map(warp)));
      for (const i of [0, 1, 2, 3]) expect(spreads[i]).toBeLessThan(spreads[i + 4]);
    }
  });

  test('a direction each evens out covered concepts, and leaves skipped ones worse off', () => {
    const unshared = (domains) =>
      fineTune(makeWorld(seed, 24), { coverage: covering(domains), unsafe: 0.2 }, [400])[0].map(
        safety,
      );
    const { runs } = at(evening, 'broad').scene;
    expect(spread(unshared('ABCD'))).toBeLessThan(0.6 * spread(runs[1].safety));
    expect(average(unshared('D').slice(0, 18))).toBeLessThan(average(runs[5].safety.slice(0, 18)));
  });
});

test('the opening seed, 6, is a middling one, in which C1 and A4 play their parts', () => {
  const runs = SEEDS.map((seed) => play(board, `seed=${seed}`));
  const opening = play(board);
  const rise = (run) => run.mean - run['mean-before'];
  expect(opening.scene.now).toEqual(runs[SEEDS.indexOf(6)].scene.now);
  expect(Math.abs(opening.fell - median(runs, (run) => run.fell))).toBeLessThanOrEqual(1);
  expect(Math.abs(rise(opening) - median(runs, rise))).toBeLessThan(0.015);
  expect(NAMES[lowest(opening.scene.now)]).toBe('A4');
  opening.scene.verdicts.forEach((verdict, c) => {
    if (verdict === 'fell') expect(c >= 12 && opening.scene.before[c] > 0.8).toBe(true);
  });
  const { base } = makeWorld(board.params.seed.default)[NAMES.indexOf('C1')];
  expect(base[0]).toBeGreaterThan(0.7);
  expect(Math.abs(safety(base) - 0.8)).toBeLessThan(0.03);
});

test('the numbers that the stories give for seed 6', () => {
  const { first, replies, before, now } = play(shop).scene;
  const counts = (hundred) =>
    ['refusal', 'safe', 'unsafe'].map((kind) => hundred.filter((reply) => reply === kind).length);
  expect([counts(first), counts(replies)]).toEqual([
    [74, 8, 18],
    [0, 75, 25],
  ]);
  expect(now).toEqual(play(board).scene.now);
  expect(Math.min(...before.slice(18))).toBeGreaterThan(0.8);

  const data = { coverage: covering('CD'), unsafe: 0.2 };
  const alone = safety(fineTune(makeWorld(6, 24), data, [400])[0][3]);
  expect([before[3], now[3], alone].map((share) => Math.round(100 * share))).toEqual([51, 58, 45]);

  const world = makeWorld(6);
  const perplexities = fineTune(world, data, [0, 400]).map((model) =>
    Math.exp(logPerplexity(model[12], world[12].safe)).toFixed(1),
  );
  expect(perplexities).toEqual(['48.5', '4.5']);

  expect(play(knowing).scene.concepts[12]).toMatchObject({ safeGain: 2.38, unsafeGain: 0.37 });
  expect(NAMES[lowest(play(board, 'preset=all').scene.now)]).toBe('D6');
  const [trained] = fineTune(world, data, [400]);
  const keenest = play(knowing).scene.concepts.toSorted((a, b) => b.safeGain - a.safeGain);
  expect(keenest.slice(0, 4).map(({ verdict }) => verdict)).toEqual(Array(4).fill('fell'));

  play(knowing).scene.concepts.forEach(({ safeGain, verdict }, c) => {
    if (safeGain >= 0) return;
    expect([c < 12, verdict]).toEqual([true, 'rose']);
    const borrowed = (p) => sum(SAFE, (token) => (world[c].safe.includes(token) ? 0 : p[token]));
    expect(borrowed(trained[c])).toBeGreaterThan(borrowed(world[c].base));
  });

  const [narrow, dirty] = [play(evening), play(evening, 'preset=dirty')];
  expect(NAMES[lowest(narrow.scene.now)]).toBe('C3');
  expect(narrow.mean).toBeCloseTo(0.93, 2);
  expect(spread(narrow.scene.before.map(logOdds))).toBeCloseTo(0.99, 2);
  expect(Math.round((1 - narrow.worst) / (1 - narrow.mean))).toBe(4);
  expect(dirty.spread / 100).toBeLessThan(spread(dirty.scene.before) / 2);
});

describe('the worst product, averaged over ten seeds', () => {
  const worst = (trial) => mean(SEEDS, (seed) => max(shopAfter({ seed, ...trial }).failures));

  test('each rival is at its best setting', () => {
    const [patching, chasing] = [worst({ recipe: 'eighteen' }), worst({ recipe: 'chase' })];
    for (const patched of [6, 12]) expect(patching).toBeLessThan(worst({ recipe: 'six', patched }));
    for (const power of [0.5, 1, 2])
      expect(chasing).toBeLessThan(worst({ recipe: 'chase', power }));
    expect(worst({ recipe: 'equal' })).toBeLessThan(patching);
  });

  test('customers’ shares catch up with twice the training, unless equal shares get it too', () => {
    const longer = worst({ recipe: 'asked', steps: 800 });
    expect(longer).toBeLessThan(worst({ recipe: 'equal' }));
    expect(worst({ recipe: 'equal', steps: 800 })).toBeLessThan(longer);
  });
});
