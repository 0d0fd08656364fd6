import { describe, expect, test } from 'vitest';
import { addScaled, dot, filled, maxNorm, multiply } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import {
  decode,
  directionsOf,
  encode,
  joined,
  swap,
  topK,
  untrained,
} from '../../src/papers/dc-sae/model/autoencoder';
import { corpusOf, takeOf, unrotate } from '../../src/papers/dc-sae/model/corpus';
import { batchLoss, contestsOf, contrast } from '../../src/papers/dc-sae/model/losses';
import {
  judge,
  keysOf,
  mannerGaps,
  perform,
  PLAYERS,
  TUNES,
} from '../../src/papers/dc-sae/model/music';
import { CORNERS, placeOf } from '../../src/papers/dc-sae/marks/rooms';
import { endOf, notesOf, SAMPLE_RATE, samplesOf } from '../../src/papers/dc-sae/marks/sound';
import { pushesOf, steer } from '../../src/papers/dc-sae/model/steering';
import { studioOf, tableOf } from '../../src/papers/dc-sae/model/swapping';
import { DUAL, train } from '../../src/papers/dc-sae/model/training';
import dials from '../../src/papers/dc-sae/figures/one-dial-or-two.figure';
import { pullAt, pushAt } from '../../src/papers/dc-sae/model/dial';
import { commonest, explainedBy } from '../../src/papers/dc-sae/model/naming';
import { expectClose, expectGradient, play } from '../helpers';

const corpus = corpusOf(1);
const model = train(corpus.training, DUAL, 1);

describe('the recordings', () => {
  test('come back from the rotation unchanged', () => {
    for (const { x, performance } of corpus.test)
      expectClose(unrotate(corpus, x), performance, 1e-9);
  });

  test('stand in the room of the player they are judged to be, wherever they are pushed', () => {
    const { normal } = stream(1, 'anywhere');
    for (const { performance } of corpus.test) {
      const pushed = performance.map((value) => normal(value, 2));
      const { x, y } = placeOf(mannerGaps(pushed));
      expect({ x: Math.sign(x), y: Math.sign(y) }).toEqual(CORNERS[judge(pushed).player]);
    }
  });

  test('are judged to be what they are', () => {
    TUNES.forEach(({ pitches }, tune) =>
      PLAYERS.forEach(({ style }, player) => {
        expect(judge(perform(pitches, style))).toEqual({ tune, player });
        expect(keysOf(perform(pitches, style))).toEqual(pitches);
        expect(takeOf(corpus, tune, player)).toMatchObject({ tune, player });
      }),
    );
  });

  test('are typecast for training only', () => {
    const typecast = corpusOf(1, { typecasting: 1 });
    expect(typecast.training.every(({ tune, player }) => player === tune % 4)).toBe(true);
    expect([typecast.test, typecast.labelled]).toEqual([corpus.test, corpus.labelled]);
  });
});

describe('the autoencoder', () => {
  test('keeps at most three features a branch, all positive', () => {
    expect(topK([1, -9, 4, 2, 3])).toEqual([0, 0, 4, 2, 3]);
    expect(topK([-1, 2, 0, -3])).toEqual([0, 2, 0, 0]);
    for (const code of corpus.test.flatMap(({ x }) => Object.values(encode(model, x)))) {
      expect(code.filter(Boolean).length).toBeLessThanOrEqual(3);
      expect(Math.min(...code)).toBe(0);
    }
  });

  test('has directions of unit length', () => {
    for (const direction of directionsOf(model))
      expect(dot(direction, direction)).toBeCloseTo(1, 9);
  });

  test('learns the same weights whatever the players are called', () => {
    const renamed = corpus.training.map((take, i) => ({ ...take, player: (i * i) % 3 }));
    expect(train(renamed, DUAL, 1)).toEqual(model);
  });

  test('is left alone by a swap with itself, or a push of strength 0', () => {
    const { x, performance } = corpus.test[5];
    const codes = encode(model, x);
    const rebuilt = model.decoderBias.slice();
    [...codes.identity, ...codes.variation].forEach((strength, f) =>
      addScaled(rebuilt, directionsOf(model)[f], strength),
    );
    expectClose(decode(model, swap(codes, codes)), rebuilt, 1e-12);
    const push = pushesOf(model, corpus, 'all')[1][2];
    expectClose(multiply(corpus.rotation, steer(performance, push, 0)), x, 1e-12);
  });

  test('is compared with a random push of equal length', () => {
    const [one, random] = ['one', 'random'].map(
      (route) => pushesOf(model, corpus, route, stream(1, 'test'))[0][1],
    );
    expect(dot(random, random)).toBeCloseTo(dot(one, one), 9);
  });

  test('decodes the same swaps once rounded for the page', () => {
    const codes = [takeOf(corpus, 0, 0), takeOf(corpus, 4, 2)].map(({ x }) => encode(model, x));
    const exact = unrotate(corpus, decode(model, swap(...codes)));
    expectClose(tableOf(studioOf(model, corpus))[0][1].performance, exact, 0.01);
  });
});

describe('the losses', () => {
  test('are ln(23/3) and ln 4 when all codes are alike', () => {
    const tunes = filled(24, (i) => i % 6);
    const { identity, variation } = contestsOf(tunes, 'pivots');
    const codes = filled(48, () => [1, 2, 0]);
    expect(contrast(codes, identity).loss).toBeCloseTo(Math.log(23 / 3), 9);
    expect(contrast(codes, variation).loss).toBeCloseTo(Math.log(4), 9);
  });

  test('fall to 0.1017 with the copy at cosine 1 and the pivots at 0', () => {
    const codes = [[1, 0], [2, 0], ...filled(3, () => [0, 1])];
    const contest = { anchor: 0, positives: [1], negatives: [2, 3, 4] };
    expect(contrast(codes, [contest]).loss).toBeCloseTo(0.1017, 4);
  });

  test.each([
    ['both losses', DUAL],
    ['other tunes as negatives', { ...DUAL, negatives: 'others' }],
    ['a flat dictionary', { ...DUAL, identity: 0, variation: 0, flat: 8 }],
  ])('have the gradient that finite differences give, with %s', (_, objective) => {
    const random = stream(2, 'test');
    const weights = untrained(random);
    const batch = [0, 1, 16, 18].map((i) => {
      const { tune, x } = corpus.training[i];
      return { tune, x, copy: x.map((value) => random.normal(value, 0.3)) };
    });
    const { gradient } = batchLoss(weights, batch, objective);
    expectGradient(() => batchLoss(weights, batch, objective).loss, weights, gradient);
  });
});

describe('the dial', () => {
  test.each([
    [0, 0.0351, 0.6931],
    [60, 0.173, 0.173],
    [90, 0.6931, 0.0351],
  ])('at %i° costs the pull %d and the push %d', (angle, pull, push) => {
    const duels = [pullAt(angle), pushAt(angle)];
    expectClose(
      duels.map(({ loss }) => loss),
      [pull, push],
      5e-5,
    );
    for (const { share, loss } of duels) expect(-Math.log(share)).toBeCloseTo(loss, 9);
  });

  test('gives Bo 5.3 of 6.3 at 60°', () => {
    expectClose(pullAt(60).scores, [5.3, 1], 0.01);
    expect(pullAt(60).share).toBeCloseTo(0.841, 3);
  });

  test('is at best 0.346 alone, at 60°, and 0.070 when split', () => {
    const totals = filled(91, (angle) => play(dials, `angle=${angle}`).total);
    expect(totals.indexOf(Math.min(...totals))).toBe(60);
    expectClose([totals[60], play(dials, 'preset=two').total], [0.346, 0.07], 5e-4);
  });
});

describe('naming', () => {
  test('a flat dictionary keeps the strongest features, wherever they are', () => {
    const { x } = corpus.test[0];
    const strengths = multiply(model.encoder, x, model.encoderBias);
    const least = strengths.toSorted((a, b) => b - a)[3];
    expect(joined(encode(model, x, 4))).toEqual(
      strengths.map((value) => (value < least ? 0 : value)),
    );
  });

  test('shares out a feature’s variance between tune and player', () => {
    const strengths = corpus.test.map(({ tune, player }) => (tune % 2) + 2 * (player % 2));
    expect(explainedBy('tune', corpus.test, strengths)).toBeCloseTo(0.2, 9);
    expect(explainedBy('player', corpus.test, strengths)).toBeCloseTo(0.8, 9);
    expect(explainedBy('tune', corpus.test, strengths.fill(0))).toBe(0);
  });

  test('takes the commonest label, and a tune in a tie', () => {
    expect(commonest([takeOf(corpus, 1, 2), takeOf(corpus, 3, 2)]).text).toBe('Cleo');
    expect(commonest([takeOf(corpus, 1, 2)]).text).toBe('Ode');
  });
});

describe('the sound', () => {
  const twinkle = (style) => notesOf(perform(TUNES[0].pitches, style));
  const cut = (samples, from, to) =>
    samples.subarray(Math.ceil(from * SAMPLE_RATE), Math.floor(to * SAMPLE_RATE));

  /** From the times at which the wave rises through zero. */
  function hertzOf(wave) {
    const rises = [];
    wave.forEach((value, i) => {
      if (value < 0 && wave[i + 1] >= 0) rises.push(i + value / (value - wave[i + 1]));
    });
    return (SAMPLE_RATE * (rises.length - 1)) / (rises.at(-1) - rises[0]);
  }

  test.each(PLAYERS)('of $name is in tune, on time and silent between notes', ({ style }) => {
    const notes = twinkle(style);
    const samples = samplesOf(notes);
    [261.63, 261.63, 392, 392, 440, 440, 392, 349.23].forEach((hertz, n) => {
      const { start, duration, gain } = notes[n];
      const end = start + duration;
      const cents = 1200 * Math.log2(hertzOf(cut(samples, start, end)) / hertz);
      expect(Math.abs(cents)).toBeLessThan(1);
      expect(maxNorm(cut(samples, start, start + 0.012))).toBeGreaterThan(gain / 2);
      expect(maxNorm(cut(samples, end - 0.03, end))).toBeGreaterThan(gain / 3);
      expect(maxNorm(cut(samples, end, notes[n + 1]?.start ?? 99))).toBe(0);
    });
  });

  test('has a beat of 0.36 s, and each player’s habits', () => {
    expectClose(
      twinkle([0, 0, 0, 0, 0]).map(({ start }) => start),
      filled(8, (n) => 0.36 * n),
    );
    const [ada, bo, cleo, dev] = PLAYERS.map(({ style }) => twinkle(style));
    expect(endOf(bo) / endOf(ada)).toBeGreaterThan(1.4);
    expect(cleo[1].start / (cleo[2].start - cleo[1].start)).toBeCloseTo(1.93, 2);
    expect(ada[7].gain / ada[0].gain).toBeGreaterThan(3);
    expect(dev[0].gain / dev[7].gain).toBeGreaterThan(3);
  });

  test.each([0.5, 2, 50])('neither clips nor clicks, for numbers of size %d', (size) => {
    const { normal } = stream(1, 'noise');
    const notes = notesOf(filled(32, () => normal(0, size)));
    const samples = samplesOf(notes);
    expect(maxNorm(samples)).toBeLessThanOrEqual(0.6);
    for (const { start, duration, gain } of notes) {
      // A click is a step steeper than the highest note's own wave, or an edge with no fade.
      const wave = cut(samples, start, start + duration);
      expect(maxNorm(wave.subarray(1).map((value, i) => value - wave[i]))).toBeLessThan(
        0.12 * gain,
      );
      expect(maxNorm([...wave.subarray(0, 20), ...wave.subarray(-20)])).toBeLessThan(0.06 * gain);
    }
  });
});
