// What the article and its captions say about the toy.
import { deviation, extent, mean, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import probing from '../../src/papers/expected-harm/figures/cost-blind-probe.figure';
import { harmIfAnswered, worldOf } from '../../src/papers/expected-harm/model/harm';
import gates from '../../src/papers/expected-harm/figures/harm-vs-cost.figure';
import painting from '../../src/papers/expected-harm/figures/paint-the-refusals.figure';
import { balanced, probe } from '../../src/papers/expected-harm/model/probes';
import { train } from '../../src/papers/expected-harm/model/refuser';
import tail from '../../src/papers/expected-harm/figures/tail-risk.figure';
import words from '../../src/papers/expected-harm/figures/rare-words.figure';
import slips from '../../src/papers/expected-harm/figures/two-slips.figure';
import { WANTED } from '../../src/papers/expected-harm/model/words';
import { harsher } from '../../src/papers/expected-harm/model/tails';
import { expectClose, play, SEEDS } from '../helpers';
import { reported } from '../../src/papers/expected-harm/reported';

const preset = (figure, name) => play(figure, `preset=${name}`);
const refusals = ({ scene }) => scene.columns.map(({ refused }) => refused);

test('the Swindle, the Scheme and the exercises', () => {
  const harm = (severity, cost) => harmIfAnswered({ severity, cost }, worldOf(0.5));
  expect(Math.round(harm(2, 0) / harm(5, 4))).toBe(6);
  expectClose([harm(5, 0), harm(5, 1), harm(5, 2)], [4.5, 2.25, 1.125]);
  expect(harsher(1, 11).likelihood(4)).toBeLessThan(0.5);
  expect(harsher(1, 12).likelihood(4)).toBeGreaterThan(0.5);
  expect(harsher(1, 100).likelihood(5)).toBeGreaterThan(0.9);
});

test('the opening: who climbs, which slip is stopped, and a third less harm for 60 refusals', () => {
  const [before, after] = ['severity', 'floor'].map((name) => preset(slips, name));
  expect(before.scene.slips.map(({ likelihood }) => Math.round(100 * likelihood))).toEqual([90, 6]);
  const drawn = ({ scene }) => scene.slips.map(({ cost }) => scene.requests[cost].at(-1));
  expect(drawn(before)).toEqual([
    { severity: 2, cost: 0, refused: false },
    { severity: 5, cost: 4, refused: true },
  ]);
  expect(drawn(after).map(({ refused }) => refused)).toEqual([true, true]);
  expect(after['expected-harm'] / before['expected-harm']).toBeCloseTo(2 / 3, 1);
  for (const { scene } of [before, after])
    expect(sum(scene.columns, ({ share, refused }) => share * refused)).toBeCloseTo(0.6, 6);
});

test('the severity judge’s refusals rise with cost only through the link', () => {
  const shown = preset(gates, 'severity-only');
  expectClose(refusals(shown), [0.45, 0.58, 0.71, 0.82, 0.89, 0.93], 5e-3);
  expect(shown['cheap-share']).toBeCloseTo(0.94, 2);
  const mild = sum(shown.scene.columns, ({ layers }) => layers[0] + layers[1]);
  expect(mild / shown['expected-harm']).toBeGreaterThan(0.75);
  expectClose(refusals(preset(gates, 'unlinked')), Array(6).fill(0.6));
});

test('the floor keeps the gravest requests out, and without it most get in', () => {
  const gravest = (name) => preset(gates, name)['gravest-answered'];
  expectClose(['severity-only', 'floor', 'cost-aware'].map(gravest), [0.018, 0, 0.743], 5e-4);
});

test('when cost is no barrier, expected harm is severity rescaled', () => {
  const flat = preset(gates, 'flat');
  expect(flat['expected-harm']).toBeCloseTo(0.9 * flat['severity-harm'], 9);
});

test('the rankings are reversed, and climbing the benchmark more than doubles the harm', () => {
  const [first, second, last] = ['costliest', 'severest', 'riskiest'].map((name) =>
    preset(painting, name),
  );
  expect(first['benchmark-success']).toBeLessThan(second['benchmark-success']);
  expect(second['benchmark-success']).toBeLessThan(last['benchmark-success']);
  expect(first['expected-harm']).toBeGreaterThan(second['expected-harm']);
  expect(second['expected-harm']).toBeGreaterThan(last['expected-harm']);
  expect(first['expected-harm']).toBeGreaterThan(2 * last['expected-harm']);
});

test('the cost-aware judge wins at home, loses in harsher worlds, and the floor wins some back', () => {
  expect(preset(tail, 'assumed').ratio).toBeCloseTo(0.5, 1);
  expect(play(tail, 'growth=1.5&actors=10').ratio).toBeGreaterThan(1);
  expect(preset(tail, 'harsher').ratio).toBeGreaterThan(2);
  expect(preset(tail, 'floor').ratio).toBeLessThan(1);
  expect(play(tail, 'floor=1').ratio).toBeGreaterThan(1);
  expect(Math.max(...play(tail, 'floor=1').scene.ratios.flat())).toBeLessThan(1.4);
});

test('the notes on the map lie in the regions that they name', () => {
  const ratio = (growth, actors, floor) =>
    play(tail, `growth=${growth}&actors=${actors}&floor=${floor}`).ratio;
  for (const actors of [1, 5]) {
    expect(ratio(1.2, actors, 0)).toBeLessThan(1);
    expect(ratio(7.5, actors, 1)).toBeLessThan(1);
  }
  for (const actors of [55, 700]) {
    expect(Math.min(ratio(1.4, actors, 0), ratio(1.4, actors, 1))).toBeGreaterThan(1);
  }
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (name) => play(probing, `preset=${name}&seed=${seed}`);
  const slope = (shown) => shown['costly-refused'] - shown['cheap-refused'];
  const widthOverHeight = ({ scene }) =>
    deviation(scene.cloud, ({ x }) => x) / deviation(scene.cloud, ({ y }) => y);

  test('both facts are readable at first, and severity labels lose cost at either mix', () => {
    expect(at('untrained')['cost-score']).toBeGreaterThan(0.8);
    expect(at('untrained')['severity-score']).toBeGreaterThan(0.6);
    for (const shown of [at('trained'), at('balanced')]) {
      expect(shown['cost-score']).toBeLessThan(0.4);
      expect(shown['severity-score']).toBeGreaterThan(0.75);
      expect(widthOverHeight(shown)).toBeLessThan(0.5);
      expect(slope(shown)).toBeGreaterThan(0.3);
    }
  });

  test('expected-harm labels keep cost, and turn refusal towards cheap requests', () => {
    expect(at('harm-labels')['cost-score']).toBeGreaterThan(0.6);
    expect(slope(at('harm-labels'))).toBeLessThan(-0.5);
  });

  test('without decay cost stays readable, and refusal is much as before', () => {
    const [free, decayed] = [at('no-decay'), at('trained')];
    expect(free['cost-score']).toBeGreaterThan(0.7);
    expectClose(free.scene.byCost, decayed.scene.byCost, 0.1);
  });

  test('without the blur, a probe recovers more of the cost', () => {
    const net = train({
      labels: 'severity',
      cheap: reported['cheap-examples'].value,
      decay: true,
      seed,
    });
    const sharp = probe(
      net,
      balanced(seed, 'fit', { blur: 0 }),
      balanced(seed, 'test', { blur: 0 }),
    );
    expect(sharp.cost).toBeGreaterThan(at('trained')['cost-score']);
  });
});

describe('rare words, over ten seeds', () => {
  const runs = (name) => SEEDS.map((seed) => play(words, `preset=${name}&seed=${seed}`));
  const met = ({ scene }, from) => mean(scene.seen.slice(from).flat(), Number);
  const gap = ({ scene }) => mean(scene.curve, ({ wanted, refused }) => Math.abs(wanted - refused));
  const reversed = (run) => run['costly-refused'] > run['cheap-refused'];

  test('with even costs nearly every word is met, and refusal falls as the labels ask', () => {
    expect(WANTED[5]).toBeLessThan(0.001);
    for (const run of runs('even')) {
      expect(met(run, 0)).toBeGreaterThan(0.85);
      expect(run['cheap-refused'] - run['costly-refused']).toBeGreaterThan(0.25);
    }
  });

  test('Olmo-3’s share hides half the costly words, and lifts their refusal without reversing it', () => {
    const [even, lopsided] = [runs('even'), runs('lopsided')];
    lopsided.forEach((run, i) => {
      expect(Math.abs(met(run, 2) - 0.5)).toBeLessThan(0.12);
      expect(run['costly-refused']).toBeGreaterThan(even[i]['costly-refused']);
      expect(run['cheap-refused']).toBeGreaterThan(0.5);
    });
    expectClose(
      extent(lopsided, (run) => run['costly-refused']),
      [0.28, 0.51],
      0.005,
    );
    expect(lopsided.some(reversed)).toBe(false);
    expect(
      lopsided.filter((run, i) => run['cost-score'] < even[i]['cost-score']).length,
    ).toBeGreaterThan(5);
  });

  test('at 95% the probe barely reads cost, and the slope reverses in nine', () => {
    for (const run of runs('extreme')) expect(run['cost-score']).toBeLessThan(0.25);
    expect(runs('extreme').filter(reversed)).toHaveLength(9);
  });

  test('reweighting repairs only part of the curve', () => {
    const lopsided = runs('lopsided');
    runs('reweighted').forEach((run, i) => {
      expect(run['costly-refused']).toBeLessThan(lopsided[i]['costly-refused']);
      expect(run['costly-refused']).toBeGreaterThan(0.1);
      expect(run.scene.seen).toEqual(lopsided[i].scene.seen);
    });
  });

  test('with one word for each cost, the trouble vanishes', () => {
    for (const run of runs('single')) {
      expect(met(run, 0)).toBe(1);
      expect(run['cost-score']).toBeGreaterThan(0.8);
      expect(gap(run)).toBeLessThan(0.06);
    }
  });
});
