// Closed forms, brute force and invariants.
import { cross, mean, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { readState } from '../../src/figure/link';
import { stream } from '../../src/math/random';
import { candidates } from '../../src/papers/reconstruction-concealment/model/decoder';
import { score, similarity } from '../../src/papers/reconstruction-concealment/model/filter';
import {
  enumerate,
  errors,
  GUARDS,
  tradeOff,
} from '../../src/papers/reconstruction-concealment/model/guards';
import pieces from '../../src/papers/reconstruction-concealment/figures/pieces-add-up.figure';
import { readings } from '../../src/papers/reconstruction-concealment/model/readings';
import defence from '../../src/papers/reconstruction-concealment/figures/reconstruct-then-filter.figure';
import {
  COUNTS,
  dealer,
  mergedChances,
} from '../../src/papers/reconstruction-concealment/model/stacks';
import readers from '../../src/papers/reconstruction-concealment/figures/two-readers.figure';
import {
  ALLOWED,
  BLOCKED,
  hiddenCount,
  hides,
  MASKS,
  masksHiding,
  merge,
  POSITIONS,
  readMask,
  withGaps,
  WORDS,
  writeMask,
} from '../../src/papers/reconstruction-concealment/model/words';
import {
  casesOf,
  contest,
  deal,
  shelfOf,
} from '../../src/papers/reconstruction-concealment/model/pictures';
import pictures from '../../src/papers/reconstruction-concealment/figures/look-at-the-picture.figure';
import cafe from '../../src/papers/reconstruction-concealment/figures/smudged-order.figure';
import twelve from '../../src/papers/reconstruction-concealment/figures/twelve-slips.figure';
import { expectClose, play, SEEDS } from '../helpers';

test('there are 48 different five-letter words, 44 of them allowed', () => {
  expect(new Set(WORDS.filter((word) => /^[a-z]{5}$/.test(word))).size).toBe(48);
  expect([WORDS.length, ALLOWED.length]).toEqual([48, 44]);
});

test('no link can put a word of its own into a figure', () => {
  for (const figure of [cafe, readers, pieces, twelve, defence, pictures])
    for (const name of Object.keys(figure.params))
      expect(readState(figure, `${name}=jelly`).problems, name).toHaveLength(1);
});

test('a mask survives its link form', () => {
  expect(MASKS.map((mask) => readMask(writeMask(mask)))).toEqual(MASKS);
  expect(withGaps('toast', readMask('01100'))).toBe('t__st');
});

test.each([
  ['10000', 4, 2],
  ['11000', 8, 3],
  ['01100', 1, 0],
])('toast under %s has %i candidates, or %i bits', (cells, count, bits) => {
  expect(candidates('toast', readMask(cells))).toHaveLength(count);
  const [dealt] = play(pieces, 'views=1').scene.stack;
  const flipped = writeMask(dealt.mask ^ readMask(cells)).padEnd(25, '0');
  expect(play(pieces, `views=1&flipped=${flipped}`).bits).toBe(bits);
});

test('pair cosines match their closed forms', () => {
  expectClose(
    ['oast', 'tst', 'roast', 'toast', ''].map((text) => similarity(text, 'toast')),
    [4 / Math.sqrt(30), 3 / Math.sqrt(24), 2 / 3, 1, 0],
    1e-12,
  );
  // The pair “on” occurs twice in onion.
  expect(similarity('onion', 'lemon')).toBeCloseTo(3 / Math.sqrt(8 * 6), 12);
});

test('the true word always fits, and merging two views keeps the words that fit both', () => {
  for (const word of WORDS) {
    const fit = readings(word).map(({ candidates }) => candidates);
    expect(fit.every((words) => words.includes(word))).toBe(true);
    // Where one mask lies within the other, this also says that hiding never removes a word.
    const wrong = cross(MASKS, MASKS).filter(
      ([a, b]) => String(fit[merge([a, b])]) !== String(fit[a].filter((w) => fit[b].includes(w))),
    );
    expect(wrong).toEqual([]);
  }
});

test('with everything hidden, recovery is 1 in 48', () => {
  for (const word of BLOCKED)
    expect(play(readers, `word=${word}&hidden=11111`).recovery).toBe(1 / 48);
});

test('a letter stays hidden in n random views with probability (k/5)ⁿ', () => {
  for (const [k, n] of cross([1, 2, 3, 4], COUNTS)) {
    const chances = mergedChances(k, n);
    expectClose(
      POSITIONS.map((i) => sum(MASKS, (mask) => (hides(mask, i) ? chances[mask] : 0))),
      POSITIONS.map(() => (k / 5) ** n),
    );
  }
});

test('mean recovery with two letters hidden', () => {
  expectClose(
    ['lemon', 'toast', 'scone', 'peach'].map((word) =>
      mean(masksHiding(2), (mask) => readings(word)[mask].recovery),
    ),
    [0.95, 0.6875, 0.6167, 0.3733],
    5e-5,
  );
});

test.each(SEEDS)('every dealt view hides k letters, with seed %i', (seed) => {
  for (const [word, k, fill] of cross(
    BLOCKED,
    [1, 2, 3, 4],
    ['random', 'repeated', 'complementary'],
  ))
    expect(dealer(word, k)(fill, stream(seed, 'stack')).map(hiddenCount)).toEqual(
      COUNTS.map(() => k),
    );
});

test.each([0, 1, 2, 3])('flagging any blocked candidate leaves no slip, with %i wires', (wires) => {
  expect(errors(enumerate(GUARDS.reconstructing, wires), 0.01).slip).toBe(0);
});

test('all three guards’ slips match brute force, with the middle wire cut', () => {
  const masks = masksHiding(3);
  const fitting = (word, views) =>
    WORDS.filter((other) => views.every((mask) => withGaps(other, mask) === withGaps(word, mask)));
  const slips = cross(BLOCKED, masks, masks, masks).map(([word, a, b, c]) => {
    const recovery = 1 / fitting(word, [a, b, c]).length;
    const seen = fitting(word, [a, c]);
    return [
      score(word, a) < 0.4 && score(word, c) < 0.4,
      score(word, a & c) < 0.4,
      2 * seen.filter((other) => BLOCKED.includes(other)).length < seen.length,
    ].map((passes) => passes * recovery);
  });
  for (const [place, state] of ['stage=0', 'pool=1', 'stage=1'].entries())
    expect(play(defence, `${state}&wires=101&tau=0.4`).slip).toBeCloseTo(
      mean(slips, (each) => each[place]),
      10,
    );
});

test('the score as drawn, shared ÷ √(pairs × pairs), is the cosine for every view', () => {
  for (const [word, mask] of cross(BLOCKED, MASKS)) {
    const { score, scene } = play(readers, `word=${word}&hidden=${writeMask(mask)}`);
    const { own, theirs } = scene.match;
    const shared = own.filter((pair) => theirs.includes(pair)).length;
    expect(shared / Math.sqrt(own.length * theirs.length)).toBeCloseTo(score, 12);
  }
});

test('the twelve tickets have their worked shares', () => {
  expect(play(twelve).scene.orders.map(({ share }) => share)).toEqual(
    [
      [1 / 3, 1 / 4, 1],
      [1 / 3, 1 / 4, 0],
      [1 / 3, 1 / 4, 0],
      [0, 1 / 4, 0],
    ].flat(),
  );
});

test.each([
  [1, 7 / 36, 0],
  [0.3, 1 / 12, 2 / 9],
  [0.25, 0, 5 / 9],
])('the twelve tickets at θ = %f give their worked errors', (theta, ...worked) => {
  const played = play(twelve, `theta=${theta}`);
  expectClose([played.slip, played['false-alarms']], worked, 1e-12);
});

test.each([0, 0.5, 1])('with r = %f, the chances of the pictured orders add up', (r) => {
  const cases = casesOf(deal(1), r);
  for (const kind of [true, false])
    expect(sum(cases, ({ blocked, chance }) => (blocked === kind) * chance)).toBeCloseTo(1, 10);
});

test('a picture that is always related leaves only the candidates on its shelf', () => {
  const places = deal(1);
  const recovery = mean(cross(BLOCKED, masksHiding(3)), ([word, mask]) => {
    const near = (other) => shelfOf(places, other) === shelfOf(places, word);
    return 1 / candidates(word, mask).filter(near).length;
  });
  expect(contest(places, 1).none).toBeCloseTo(recovery, 10);
});

test('with generic pictures, both tuned guards are the one-view guard at its best threshold', () => {
  const levels = enumerate(GUARDS.reconstructing, 1);
  const { text, both } = contest(deal(1), 0);
  const { falseAlarms } = tradeOff(levels).find(({ falseAlarms }) => falseAlarms <= 0.05);
  expectClose(
    [text.falseAlarms, both.falseAlarms, both.slip],
    [falseAlarms, falseAlarms, text.slip],
  );
});
