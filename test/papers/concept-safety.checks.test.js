import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { dot, filled, softmax, zeros } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import board from '../../src/papers/concept-safety/figures/average-hides.figure';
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
