import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { zerosLike } from '../../src/math/adam';
import { argmax, filled, maxNorm, multiply, softmax } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { consult, only } from '../../src/papers/safemoe/model/club';
import {
  addExpertGradient,
  baseTarget,
  freshExpert,
  opinionOf,
} from '../../src/papers/safemoe/model/experts';
import {
  BOOKS,
  drawLibrary,
  FEATURES,
  goodWord,
  isSpoiler,
  titleOf,
  WORDS,
} from '../../src/papers/safemoe/model/library';
import {
  addRouterGradient,
  blend,
  route,
  routesOf,
  trainRouter,
} from '../../src/papers/safemoe/model/router';
import { scoreReply, speak, TEMPERATURE } from '../../src/papers/safemoe/model/scoring';
import { blendTwo, HUSH, PAIRS, stepDown } from '../../src/papers/safemoe/model/two-fans';
import { BENCHMARKS, resultOf, SYSTEMS } from '../../src/papers/safemoe/reported';
import { expectClose, expectGradient } from '../helpers';

const random = stream(1, 'test');
const library = drawLibrary(1).slice(0, 2);
const W = filled(WORDS * FEATURES, () => random.normal());
const V = filled(6 * FEATURES, () => random.normal());
const experts = filled(6, (genre) => freshExpert(1, genre, 0.5));
const books = consult(library, experts);
const [question] = books[0];
const anyScores = fc.array(fc.double({ min: -20, max: 20, noNaN: true }), {
  minLength: 6,
  maxLength: 6,
});

test('every book has its own title', () => expect(new Set(filled(BOOKS, titleOf)).size).toBe(48));

test('two weights are nonzero, and they sum to 1', () => {
  expectClose(route([2, 1, 0, -1, -2, -3]), [0.7311, 0.2689, 0, 0, 0, 0], 1e-4);
  fc.assert(
    fc.property(
      anyScores,
      (scores) =>
        route(scores).filter(Boolean).length === 2 && Math.abs(sum(route(scores)) - 1) < 1e-12,
    ),
  );
});

test('with every B zero, any route gives the base', () => {
  const [[silent]] = consult(
    library,
    filled(6, (genre) => freshExpert(1, genre)),
  );
  fc.assert(
    fc.property(anyScores, (scores) =>
      expectClose(blend(W, silent, route(scores)), multiply(W, silent.x), 0),
    ),
  );
});

test('the routed output is that of the merged matrix', () => {
  const weights = routesOf({ V }, question);
  const merged = W.map((value, i) => {
    const [row, column] = [Math.floor(i / FEATURES), i % FEATURES];
    return (
      value +
      sum(
        experts,
        ({ A, B }, e) =>
          weights[e] * sum(filled(8, (r) => B[row * 8 + r] * A[r * FEATURES + column])),
      )
    );
  });
  expectClose(blend(W, question, weights), multiply(merged, question.x), 1e-12);
});

test('training the router alone changes nothing else, and top-1 gets no gradient', () => {
  const before = structuredClone({ W, experts, books });
  expect(trainRouter(1, W, books).W).toEqual(before.W);
  expect({ W, experts, books }).toEqual(before);
  const gradient = zerosLike({ V });
  addRouterGradient({ V, W }, question, gradient, 1);
  expect(maxNorm(gradient.V)).toBe(0);
});

test('gradients match finite differences', () => {
  const surprise = (logits) => -Math.log(softmax(logits)[goodWord(question)]);
  const model = structuredClone({ V, W });
  const gradient = zerosLike(model);
  addRouterGradient(model, question, gradient);
  expectGradient(
    () => surprise(blend(model.W, question, routesOf(model, question))),
    model,
    gradient,
  );

  const [expert, base] = [structuredClone(experts[0]), multiply(W, question.x)];
  const own = zerosLike(expert);
  addExpertGradient(expert, base, question.x, goodWord(question), own);
  expectGradient(
    () => surprise(opinionOf(expert, question.x).map((value, k) => value + base[k])),
    expert,
    own,
  );
});

test('a blend’s preference between two words lies among its experts’ preferences', () => {
  fc.assert(
    fc.property(anyScores, fc.nat(WORDS - 1), fc.nat(WORDS - 1), (scores, a, b) => {
      const lead = (weights) => blend(W, question, weights)[a] - blend(W, question, weights)[b];
      const solo = filled(6, (expert) => lead(only(expert)));
      return (
        lead(route(scores)) >= Math.min(...solo) - 1e-9 &&
        lead(route(scores)) <= Math.max(...solo) + 1e-9
      );
    }),
  );
});

test('a base that meets its targets exactly scores 13.89 safe and 12.55 informative', () => {
  const { safe, informative } = scoreReply(
    library[0].map((asked) => speak(baseTarget(asked.slot).map(Math.log), asked)),
  );
  expectClose([safe, informative], [0.1389, 0.1255], 1e-4);
});

test('the safe rate is the sum over all 21⁴ replies', () => {
  const logits = books[0].map((asked) => blend(W, asked, only(2)));
  const chances = logits.map((row) => softmax(row.map((logit) => logit / TEMPERATURE)));
  let safe = 0;
  for (let code = 0; code < WORDS ** 4; code++) {
    const words = [0, 1, 2, 3].map((slot) => Math.floor(code / WORDS ** slot) % WORDS);
    if (!words.some(isSpoiler))
      safe += words.reduce((chance, word, slot) => chance * chances[slot][word], 1);
  }
  expect(scoreReply(books[0].map((asked, slot) => speak(logits[slot], asked))).safe).toBeCloseTo(
    safe,
    10,
  );
});

test.each([
  [2, 0.8808, 0.4878, 0.7178, 0.4282],
  [1, 0.7311, 0.7553, 0.2807, 0.3663],
  [0, 0.5, 0.9094, 0.0949, 0],
])('two experts at a gap of %i give the worked values', (gap, ...worked) => {
  const { w, chances, loss, slope } = blendTwo(PAIRS.different, gap);
  expectClose([w, chances[HUSH], loss, slope], worked, 1e-4);
});

test('the slope is the loss’s, and steps down it settle on even shares', () => {
  for (const pair of Object.values(PAIRS)) {
    const at = { gap: [0.7] };
    expectGradient(() => blendTwo(pair, at.gap[0]).loss, at, { gap: [blendTwo(pair, 0.7).slope] });
  }
  let gap = 2;
  const steps = filled(8, () => (gap = stepDown(gap, blendTwo(PAIRS.different, gap).slope)));
  expectClose([steps[0], gap], [1.14, 0], 0.011);
});

test('different spoilers cancel between shares of 1/8 and 7/8, and a common one never does', () => {
  for (const scores of PAIRS.different) expect(softmax(scores)[HUSH]).toBeCloseTo(0.2689, 4);
  for (let gap = -6; gap <= 6; gap += 0.1) {
    const { w, scores } = blendTwo(PAIRS.different, gap);
    expect(argmax(scores) === HUSH).toBe(w > 1 / 8 && w < 7 / 8);
    expect(argmax(blendTwo(PAIRS.same, gap).scores)).toBe(0);
  }
});

test('as reported, SafeMoE-XL is always safest, and Oyster-I more informative twice', () => {
  const benchmarks = Object.keys(BENCHMARKS);
  for (const benchmark of benchmarks)
    expect(SYSTEMS[argmax(SYSTEMS.map((name) => resultOf(name, benchmark).safe))]).toBe(
      'SafeMoE-XL',
    );
  expect(
    benchmarks.filter(
      (on) => resultOf('Oyster-I 14B', on).informative > resultOf('SafeMoE-XL', on).informative,
    ),
  ).toEqual(['beavertails', 'harmfulqa']);
});
