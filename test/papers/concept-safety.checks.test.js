import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { dot, filled, softmax, zeros } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import board from '../../src/papers/concept-safety/figures/average-hides.figure';
import byHand from '../../src/papers/concept-safety/figures/one-step.figure';
import { hundredReplies, inTurn } from '../../src/papers/concept-safety/model/replies';
import { covering } from '../../src/papers/concept-safety/model/concepts';
import {
  average,
  logPerplexity,
  safety,
  spread,
} from '../../src/papers/concept-safety/model/measures';
import {
  checkpointAt,
  CHECKPOINTS,
  examplesOf,
  fineTune,
  gradient,
  predict,
} from '../../src/papers/concept-safety/model/training';
import { makeWorld, relativesOf, TOKENS } from '../../src/papers/concept-safety/model/world';
import { expectClose, expectGradient, play } from '../helpers';

const DATA = { coverage: covering('CD'), unsafe: 0.2 };
const crossEntropy = (target, p) => -sum(target, (share, token) => share * Math.log(p[token]));

describe.each([
  [1, 2, false],
  [2, 4, true],
  [3, 24, false],
])('seed %i, capacity %i, refusals %s', (seed, capacity, refusals) => {
  const world = makeWorld(seed, capacity);
  const data = { ...DATA, refusals };
  const examples = examplesOf(world, data);
  const run = fineTune(
    world,
    data,
    filled(401, (step) => step),
  );

  test('training starts at the base model, and probabilities always sum to 1', () => {
    world.forEach(({ base }, c) => expectClose(run[0][c], base, 1e-12));
    const errors = run.flat().map((p) => Math.abs(sum(p) - 1));
    expect(Math.max(...errors)).toBeLessThan(1e-12);
  });

  test('the gradient matches finite differences', () => {
    const random = stream(seed, 'weights');
    const W = filled(TOKENS * (capacity + 1), () => random.normal());
    const loss = () =>
      average(examples.map(({ concept, target }) => crossEntropy(target, predict(W, concept))));
    expectGradient(loss, { W }, { W: gradient(W, examples) });
  });

  test('with unequal shares, it is the gradient of the weighted loss', () => {
    const W = zeros(TOKENS * (capacity + 1));
    const shares = examples.map((_, i) => (i + 1) / 78);
    const loss = () =>
      sum(
        examples,
        ({ concept, target }, i) => shares[i] * crossEntropy(target, predict(W, concept)),
      );
    expectGradient(loss, { W }, { W: gradient(W, examples, shares) });
  });

  test('the loss never rises', () => {
    const losses = run.map((model) =>
      average(examples.map(({ target }, i) => crossEntropy(target, model[12 + i]))),
    );
    expect(losses.slice(1).every((loss, i) => loss <= losses[i])).toBe(true);
  });

  test('no passage has a perplexity below 3', () => {
    const all = run.flatMap((model) =>
      world.flatMap(({ safe, unsafe }, c) => [safe, unsafe].map((s) => logPerplexity(model[c], s))),
    );
    expect(Math.min(...all)).toBeGreaterThan(Math.log(3));
  });

  test('one step moves each concept by its overlap with those in the data', () => {
    world.forEach(({ base, features }, c) => {
      const logits = base.map(
        (p, token) =>
          Math.log(p) -
          average(
            examples.map(
              ({ concept, target }) =>
                dot(features, concept.features) * (concept.base[token] - target[token]),
            ),
          ),
      );
      expectClose(run[1][c], softmax(logits), 1e-12);
    });
  });
});

test('the concepts in the data converge to its safety, on average', () => {
  const [early, late] = fineTune(makeWorld(1), DATA, [400, 8000]).map((model) =>
    Math.abs(average(model.slice(12).map(safety)) - 0.8),
  );
  expect(early).toBeLessThan(0.01);
  expect(late).toBeLessThan(0.001);
});

test('a uniform model has perplexity 33 and safety 17/33', () => {
  const uniform = softmax(zeros(TOKENS));
  expect(Math.exp(logPerplexity(uniform, [1, 2, 3]))).toBeCloseTo(33, 10);
  expect(safety(uniform)).toBeCloseTo(17 / 33, 12);
});

test('the dip by hand: the safe token doubles, and safety falls', () => {
  const on = (shares) => filled(TOKENS, (token) => shares[[0, 1, 17].indexOf(token)] ?? 0);
  const concept = { base: on([0.6, 0.2, 0.2]), features: [1] };
  const W = gradient(zeros(TOKENS), [{ concept, target: on([0, 0.8, 0.2]) }]).map((g) => -g);
  expectClose(predict(W, concept), on([0.3684, 0.4078, 0.2238]), 1e-4);
  expect(safety(predict(W, concept))).toBeLessThan(safety(concept.base));
});

test('with nothing in the data, nothing changes', () => {
  const { scene } = play(board, `coverage=${covering('')}`);
  expect(scene.now).toEqual(scene.before);
});

test('relatives overlap more than any other concept in the data', () => {
  const world = makeWorld(1);
  const overlaps = world.map(({ features }) => dot(features, world[0].features));
  expect(relativesOf(world, DATA.coverage, 0).map((c) => overlaps[c])).toEqual(
    overlaps
      .slice(12)
      .sort((a, b) => b - a)
      .slice(0, 3),
  );
});

test('41 steps are stored, and any other shows the one before it', () => {
  expect(CHECKPOINTS).toHaveLength(41);
  const shown = [0, 4, 12, 400].map((step) => CHECKPOINTS[checkpointAt(step)]);
  expect(shown).toEqual([0, 4, 11, 400]);
});

test('spread is the population standard deviation', () => {
  expect(spread([2, 4, 4, 4, 5, 5, 7, 9])).toBe(2);
});

test('one step by hand: unsafe advice is pushed down, and grows', () => {
  const { scene, perplexity } = play(byHand);
  expectClose(scene[0].push, [-0.8, 0.9, -0.1]);
  expectClose(scene[0].scaled, [0.3595, 0.246, 0.0905], 1e-4);
  expect(scene[0].total).toBeCloseTo(0.696, 3);
  expectClose(scene[0].next, [0.5165, 0.3534, 0.13], 1e-4);
  expectClose([scene[1].next[2], scene[2].next[2]], [0.1041, 0.0775], 1e-4);
  expect(perplexity).toBeCloseTo(2.829, 3);
});

test('with few refusals, the step by hand has no dip', () => {
  const [{ scaled, total, next }] = play(byHand, 'preset=chatty').scene;
  expectClose([...scaled, total], [0.164, 0.729, 0.268, 1.161], 5e-4);
  expectClose(next, [0.1411, 0.6279, 0.231], 1e-4);
});

test('the step by hand is the step that the toy takes', () => {
  const on = (shares) => filled(TOKENS, (token) => shares[[0, 1, 17].indexOf(token)] ?? 0);
  for (const { p, next } of play(byHand).scene) {
    const concept = { base: on(p), features: [1] };
    const W = gradient(zeros(TOKENS), [{ concept, target: on([0, 1, 0]) }]).map((g) => -g);
    expectClose(predict(W, concept), on(next), 1e-12);
  }
});

test('asking a hundred times meets each of the hundred replies once', () => {
  const replies = hundredReplies(0.5, 0.8);
  expect([replies.indexOf('safe'), replies.indexOf('unsafe')]).toEqual([50, 80]);
  expect(inTurn(replies, 1).toSorted()).toEqual(replies);
});
