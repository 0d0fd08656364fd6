// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../src/papers/preference-embeddings/marks/cards';
import { accuracy } from '../../src/papers/preference-embeddings/model/margins';
import { agreement, wouldClose } from '../../src/papers/preference-embeddings/model/neighbours';
import retune from '../../src/papers/preference-embeddings/figures/retune-the-map.figure';
import sentences from '../../src/papers/preference-embeddings/figures/same-words-opposite-view.figure';
import wording from '../../src/papers/preference-embeddings/figures/when-wording-helps.figure';
import { play, SEEDS } from '../helpers';

test('the opponent is nearer until words go or wording is squeezed', () => {
  const scenes = ['ordinary', 'reworded', 'squeezed'].map(
    (name) => play(sentences, `preset=${name}`).scene,
  );
  expect(scenes.map(({ ally, opponent }) => ally > opponent)).toEqual([false, true, true]);
});

test('the ringed resident’s neighbours disagree before training, and agree after it', () => {
  const { before, after, stances } = play(retune).scene;
  const self = retune.params.resident.default - 1;
  const agreeing = ({ neighbours }) =>
    neighbours[self].filter((other) => wouldClose(stances[other]) === wouldClose(stances[self]));
  expect(agreeing(before)).toHaveLength(0);
  expect(agreeing(after)).toHaveLength(3);
  expect(agreeing(play(retune, 'preset=slogans').scene.after)).toHaveLength(3);
  expect(agreement(before.neighbours, stances)).toBeGreaterThan(0.5);
  expect(agreement(after.neighbours, stances)).toBeGreaterThan(
    agreement(before.neighbours, stances),
  );
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, state) => play(figure, `${state}&seed=${seed}`);

  test('with weak slogans, either kind of triplet mends the map', () => {
    const [hard, natural] = [at(retune, 'preset=hard'), at(retune, 'preset=natural')];
    expect(hard['hard-before']).toBeLessThan(0.4);
    expect(hard.hard).toBeGreaterThan(0.97);
    expect(hard.natural).toBeGreaterThan(hard['natural-before'] + 0.02);
    expect(natural.hard).toBeGreaterThan(0.85);
  });

  test('with strong slogans only hard triplets do, at some cost on real votes', () => {
    const [natural, hard] = [at(retune, 'preset=slogans'), at(retune, 'preset=slogans-hard')];
    expect(Math.abs(natural['natural-before'] - 0.8)).toBeLessThan(0.04);
    expect(natural.hard).toBeLessThan(0.5);
    expect(hard.hard).toBeGreaterThan(0.97);
    expect(hard.natural).toBeLessThan(natural.natural);
    const blurred = at(retune, 'rho=0.9&eta=0.8');
    expect(blurred.natural).toBeLessThan(blurred['natural-before'] - 0.05);
  });

  test('the piles match all 500 triplets to within a card, and the average pulls are as named', () => {
    for (const preset of ['cosine', 'useful']) {
      const { scene } = at(wording, `preset=${preset}`);
      for (const kind of ['natural', 'hard']) {
        for (const point of scene.curve) {
          const gap = accuracy(scene.cards[kind], point.lambda) - point[kind];
          expect(Math.abs(gap)).toBeLessThan(1 / CARDS);
        }
      }
      expect(scene.average.natural.map(Math.sign)).toEqual([1, 1]);
      expect(scene.average.hard.map(Math.sign)).toEqual([1, -1]);
    }
  });

  test('wording can be dropped cheaply in the usual town, but not where it is the better clue', () => {
    const [cosine, ignore, overshoot, useful] = ['cosine', 'ignore', 'overshoot', 'useful'].map(
      (name) => at(wording, `preset=${name}`),
    );
    expect(cosine.hard).toBeLessThan(0.4);
    expect(ignore.hard).toBeGreaterThan(0.97);
    expect(ignore.natural).toBeGreaterThan(cosine.natural - 0.03);
    expect(overshoot['best-lambda']).toBeLessThan(-1);
    expect(overshoot.natural).toBeLessThan(0.6);
    expect(Math.abs(useful['best-lambda'] - 1)).toBeLessThan(0.4);
    expect(useful.natural).toBeGreaterThan(at(wording, 'preset=useful&lambda=0').natural + 0.1);
  });
});

test('representation improves on average but not always, and with slogans it falls', () => {
  const gains = (preset) =>
    SEEDS.map((seed) => play(retune, `preset=${preset}&seed=${seed}`).scene).map(
      ({ before, after }) => after.represented - before.represented,
    );
  expect(mean(gains('hard'))).toBeGreaterThan(0);
  expect(Math.min(...gains('hard'))).toBeLessThanOrEqual(0);
  expect(mean(gains('natural'))).toBeGreaterThanOrEqual(mean(gains('hard')));
  expect(mean(gains('slogans-hard'))).toBeLessThan(0);
});
