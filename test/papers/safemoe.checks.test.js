import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { zerosLike } from '../../src/math/adam';
import { filled, maxNorm, multiply, softmax } from '../../src/math/linear';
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
