// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../src/papers/preference-embeddings/marks/cards';
import { accuracy } from '../../src/papers/preference-embeddings/model/margins';
import { agreement, wouldClose } from '../../src/papers/preference-embeddings/model/neighbours';
import retune from '../../src/papers/preference-embeddings/figures/retune-the-map.figure';
import sentences from '../../src/papers/preference-embeddings/figures/same-words-opposite-view.figure';
import wording from '../../src/papers/preference-embeddings/figures/when-wording-helps.figure';
import street from '../../src/papers/preference-embeddings/figures/who-speaks-for-me.figure';
import {
  averages,
  LAST_YEAR,
  overTowns,
} from '../../src/papers/preference-embeddings/model/borrowing';
import { ECHO, ME } from '../../src/papers/preference-embeddings/model/placards';
import { disguisedTriplets } from '../../src/papers/preference-embeddings/model/population';
import { train } from '../../src/papers/preference-embeddings/model/scorer';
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
    const { stretch } = hard.scene.after;
    expect(Math.min(...stretch.slice(0, 2))).toBeGreaterThan(2);
    expect(Math.max(...stretch.slice(2))).toBeLessThan(0.5);
  });

  test('with strong slogans only hard triplets do, at some cost on ordinary votes', () => {
    const [natural, hard] = [at(retune, 'preset=slogans'), at(retune, 'preset=slogans-hard')];
    expect(Math.abs(natural['natural-before'] - 0.8)).toBeLessThan(0.04);
    expect(natural.hard).toBeLessThan(0.5);
    const { stretch } = natural.scene.after;
    expect(mean(stretch.slice(2, 4))).toBeGreaterThan(Math.max(1, mean(stretch.slice(0, 2))));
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

test('on our street all six start beside an opponent, and over ten seeds about four', () => {
  const { beside, opposed, scene } = play(street);
  expect([beside, opposed, scene.standings[ME].speaker]).toEqual([6, 3, ECHO]);
  expect(mean(SEEDS, (seed) => play(street, `seed=${seed}`).beside)).toBeCloseTo(4, 0);
});

test.each(SEEDS)('trick questions leave nobody beside an opponent, seed %i', (seed) => {
  const { beside, opposed } = play(street, `preset=trained&seed=${seed}`);
  expect([beside, opposed]).toEqual([0, 0]);
});

test.each(SEEDS)('borrowed slogans fool all but trick training, seed %i', (seed) => {
  const [cosine, natural, hard] = averages(seed).map(({ curve }) =>
    curve.map(({ opposed }) => opposed),
  );
  for (const [none, quarter, half] of [cosine, natural]) {
    expect(none).toBeLessThan(0.03);
    expect(quarter).toBeGreaterThan(0.2);
    expect(half).toBeGreaterThan(0.33);
  }
  expect(Math.max(...hard)).toBeLessThan(0.09);
});

test('when nobody borrows, trick training has a price', () => {
  const honest = (scorer, measure) =>
    mean(SEEDS, (seed) => averages(seed)[scorer].curve[0][measure]);
  expect(honest(0, 'close')).toBeCloseTo(0.93, 2);
  expect(honest(2, 'close')).toBeCloseTo(0.84, 2);
  expect(honest(2, 'opposed')).toBeGreaterThan(honest(0, 'opposed'));
});

test('ordinary votes are shown at the best of six schedules', () => {
  const shown = mean(SEEDS, (seed) => averages(seed)[1].curve[2].opposed);
  for (const rate of [0.02, 0.1]) {
    const histories = SEEDS.map((seed) =>
      train(seed, disguisedTriplets(seed, 'training', 'natural', LAST_YEAR), 600, rate),
    );
    for (const steps of [15, 60, 600])
      expect(
        mean(SEEDS, (seed, i) => overTowns(histories[i][steps], seed, 20).opposed),
      ).toBeGreaterThanOrEqual(shown);
  }
});
