import { mean, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dot, filled, zeros } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import {
  bestLambda,
  loss,
  risk,
  split,
} from '../../src/papers/preference-embeddings/model/margins';
import { disguise, drawTriplets } from '../../src/papers/preference-embeddings/model/population';
import { chooseThree } from '../../src/papers/preference-embeddings/model/representatives';
import { addGradient, identity, margin } from '../../src/papers/preference-embeddings/model/scorer';
import {
  compare,
  DELETABLE,
  distance,
  embed,
  SPEAKERS,
} from '../../src/papers/preference-embeddings/model/sentences';
import debates from '../../src/papers/preference-embeddings/figures/eleven-debates.figure';
import outvote from '../../src/papers/preference-embeddings/figures/outvote-the-shortcut.figure';
import { DEBATES, reported } from '../../src/papers/preference-embeddings/reported';
import { expectClose, expectGradient, play } from '../helpers';

const triplets = ['natural', 'hard'].flatMap((kind) =>
  drawTriplets(1, 'test', kind, { rho: 0.5, eta: 0.4 }, 20),
);
const cosineMargin = ([a, p, n]) => dot(a, p) - dot(a, n);
const random = stream(1, 'test');
const W = filled(64, () => random.normal());

test('the margin splits exactly, and the rotation changes no cosine', () => {
  for (const triplet of triplets) {
    const [stance, wording] = split(triplet);
    expect(stance + wording).toBeCloseTo(cosineMargin(triplet), 12);
    expect(cosineMargin(triplet.map(disguise(1)))).toBeCloseTo(cosineMargin(triplet), 12);
  }
});

test('the sentences are unit vectors, so their distances follow from their cosines', () => {
  fc.assert(
    fc.property(
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.subarray(DELETABLE),
      (lambda, deleted) => {
        const [mine, opponent, ally] = SPEAKERS.map((speaker) => embed(speaker, lambda, deleted));
        const apart = (other) => Math.hypot(...mine.map((value, i) => value - other[i]));
        const found = compare(lambda, deleted);
        expectClose([apart(opponent), apart(ally)], [found.opponent, found.ally].map(distance));
        expect(found.stance + found.wording).toBeCloseTo(found.ally - found.opponent, 12);
      },
    ),
  );
});

test('the three sentences’ worked values', () => {
  const { opponent, ally, stance, wording } = compare(1);
  expectClose(
    [opponent, ally, stance, wording],
    [(28 / Math.sqrt(56) - 1) / 5, 0.2, 0.4, -0.7483],
    1e-4,
  );
  expectClose(
    SPEAKERS.map((speaker) => embed(speaker, 1, [])[0]),
    [0.45, -0.45, 0.45],
    0.005,
  );
  const tie = compare(Math.sqrt(56) / 14);
  expect(tie.ally).toBeCloseTo(tie.opponent, 12);
});

test('the loss is ln 2 at no margin, and 0.1269 at the largest that cosines allow', () => {
  expectClose([loss(0), loss(2)], [Math.LN2, 0.1269], 1e-4);
  for (const triplet of triplets) expect(loss(margin(W, triplet))).toBeGreaterThanOrEqual(loss(2));
});

test('three triplets against one put the best λ at ln 3', () => {
  const margins = [
    [0, 1],
    [0, 1],
    [0, 1],
    [0, -1],
  ];
  expect(bestLambda(margins, 1)).toBeCloseTo(Math.log(3), 9);
  expect(risk(margins, Math.log(3), 1)).toBeCloseTo(0.5623, 4);
});

test('if wording always misleads, more of it never lowers the risk', () => {
  const real = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(real(-2, 2), real(-2, 0)), { minLength: 1 }),
      real(-1, 2),
      real(0, 1),
      (margins, lambda, more) =>
        risk(margins, lambda + more, 5) >= risk(margins, lambda, 5) - 1e-12,
    ),
  );
});

test('W = I is cosine, scale does not matter, and the gradient matches finite differences', () => {
  for (const triplet of triplets) {
    expect(margin(identity(), triplet)).toBeCloseTo(cosineMargin(triplet), 12);
    expect(
      margin(
        W.map((value) => 7 * value),
        triplet,
      ),
    ).toBeCloseTo(margin(W, triplet), 12);
    const gradient = zeros(64);
    addGradient(W, triplet, gradient);
    expectGradient(() => loss(margin(W, triplet)), { W }, { W: gradient });
  }
});

test('facility location takes the median of each of three far-apart groups', () => {
  const homes = [0, 1, 5, 100, 104, 105, 200, 202, 209];
  expect(chooseThree(homes.map((a) => homes.map((b) => Math.abs(a - b))))).toEqual([1, 4, 7]);
});

test.each([
  [1, 0.7601, 0.2641],
  [2, 0.2778, 0.3058],
  [3, 0, 0.3133],
  [6, -0.4763, 0.2923],
])('%i trick cards against three put the ball at %f', (tricks, lambda, least) => {
  const found = play(outvote, `tricks=${tricks}`);
  expectClose([found['best-lambda'], found.risk], [lambda, least], 1e-4);
  expect(risk(found.scene.cards, 0, 1)).toBeCloseTo(0.3133, 4);
});

test('in the valley the cards lose 0.16 and 0.58, and with no trick card there is no valley', () => {
  expectClose([loss(1.76), loss(0.24)], [0.16, 0.58], 0.005);
  const { curve } = play(outvote, 'tricks=0').scene;
  expect(curve.slice(1).every((point, i) => point.mean < curve[i].mean)).toBe(true);
});

test('the reported tables add up to the reported totals', () => {
  expect(play(debates).improved).toBe(reported.improved.value);
  expect(play(debates, 'test=paired').improved).toBe(reported.datasets.value);
  expect(play(debates)['clusters-improved']).toBe(reported['clusters-improved'].value);
  expect(sum(DEBATES, ({ people }) => people)).toBe(reported.participants.value);
  ['base', 'tuned'].forEach((when, i) => {
    expect(mean(DEBATES, ({ main }) => main[i])).toBeCloseTo(
      reported[`t5-natural-${when}`].value,
      1,
    );
    const byPerson = sum(DEBATES, ({ paired, people }) => paired[i] * people);
    expect(byPerson / reported.participants.value).toBeCloseTo(reported[`paired-${when}`].value, 0);
  });
});
