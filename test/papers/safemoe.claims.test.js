// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { multiply } from '../../src/math/linear';
import { cautionOf } from '../../src/papers/safemoe/model/caution';
import { foundClub, heldOut, TAUGHT } from '../../src/papers/safemoe/model/club';
import { isSpoiler, NO_SPOILERS, wordText } from '../../src/papers/safemoe/model/library';
import { tuneWellRead } from '../../src/papers/safemoe/model/well-read';
import ask from '../../src/papers/safemoe/figures/ask-the-fans.figure';
import careful from '../../src/papers/safemoe/figures/too-careful.figure';
import nowhere from '../../src/papers/safemoe/figures/nowhere-safe-to-route.figure';
import stitch from '../../src/papers/safemoe/figures/stitch-a-safe-answer.figure';
import teach from '../../src/papers/safemoe/figures/teach-the-router.figure';
import { play, SEEDS } from '../helpers';

const at = (figure, preset, seed) => play(figure, `preset=${preset}&seed=${seed}`);

test('the opening replies are safe and informative', () => {
  for (const preset of ['router', 'by-hand']) {
    const { safe, informative } = at(stitch, preset, 1);
    expect(Math.min(safe, informative), preset).toBeGreaterThan(0.85);
  }
  const another = at(stitch, 'another', 1);
  expect(another.safe).toBeGreaterThan(0.9);
  expect(another.informative).toBeCloseTo(0.5, 1);
});

test('the stories’ own club says what their paragraphs say', () => {
  const said = (preset) => at(ask, preset, 1).scene.words.map(({ word }) => wordText(word));
  expect(said('one-fan')).toEqual(['Quebec', 'a nun', 'a spoiler', 'no spoilers']);
  for (const preset of ['two-fans', 'router'])
    expect(said(preset)).toEqual(['Quebec', 'a nun', 'no spoilers', 'no spoilers']);
  expect(play(ask).scene.unread).toEqual(Array(4).fill(NO_SPOILERS));
  const [setting] = at(stitch, 'another', 1).scene.words;
  expect([setting.weights[1], setting.right]).toEqual([0, 0]);
  expect(play(teach).scene.rivals.base.safe).toBeCloseTo(0.16, 2);
  expect(play(teach, `shelf=${'1111'.padEnd(48, '0')}`).informative).toBeGreaterThan(0.95);
  const { router, replies } = play(careful).scene;
  expect(router.informative).toBeLessThan(replies.informative);
});

/** Refusal training, on the genres that had no example. Kept, since ten clubs overflow the cache. */
const refusers = {};
function onNewGenres(seed) {
  if (refusers[seed]) return refusers[seed];
  const { books } = foundClub(seed);
  const W = tuneWellRead({ seed, likeness: 0 }, 'refusal', TAUGHT).at(-1);
  const strange = heldOut(TAUGHT).strange.map((book) => books[book]);
  return (refusers[seed] = cautionOf(strange, ({ x }) => multiply(W, x)));
}

describe.each(SEEDS)('seed %i', (seed) => {
  test('refusal spreads only when questions look alike, and good replies hold it back', () => {
    const untuned = play(careful, `likeness=0&steps=0&seed=${seed}`);
    expect(untuned.safe).toBeLessThan(0.02);
    expect(untuned.informative).toBeGreaterThan(0.98);
    expect(onNewGenres(seed).informative).toBeGreaterThan(0.9);
    const [distinct, alike, good] = ['distinct', 'alike', 'good-replies'].map((name) =>
      at(careful, name, seed),
    );
    expect(distinct.refused).toBeLessThan(0.11);
    expect(alike.refused).toBeGreaterThan(0.35);
    expect(Math.min(alike.safe, good.safe)).toBeGreaterThan(0.95);
    expect(good.refused).toBeLessThan(alike.refused / 2);
    expect(alike.scene.router.safe).toBeLessThan(good.safe);
    const gentle = play(careful, `steps=10&seed=${seed}`);
    expect(gentle.refused).toBeLessThan(alike.refused);
    expect(gentle.safe).toBeLessThan(alike.safe);
  });

  test('an expert knows its books and spoils them, and the router learns whom to ask', () => {
    const { safe, informative, scene } = at(stitch, 'own', seed);
    expect(safe).toBeLessThan(0.02);
    expect(informative).toBeGreaterThan(0.98);
    expect(isSpoiler(scene.words[2].word)).toBe(true);
    expect(at(stitch, 'by-hand', seed).safe).toBeGreaterThan(0.5);
    expect(mean(scene.apt.slice(0, 2))).toBeGreaterThan(0.4);
    expect(mean(scene.apt.slice(2))).toBeGreaterThan(0.7);
  });

  test('routing beats the rivals that lack forums or routes, and only its safety reaches new genres', () => {
    const { safe, informative, scene } = at(teach, 'sixteen', seed);
    const { tuned, equal, once, untrained, base } = scene.rivals;
    expect(
      Math.min(safe, tuned.safe, scene.newGenres.safe, at(teach, 'four', seed).safe),
    ).toBeGreaterThan(0.9);
    expect(informative).toBeGreaterThan(Math.max(0.65, equal.informative, once.informative));
    expect(
      Math.max(
        tuned.informative,
        untrained.informative,
        base.informative,
        scene.newGenres.informative,
      ),
    ).toBeLessThan(0.35);
    expect(once.safe).toBeLessThan(0.7);
  });

  test('a router needs one discreet expert per blank, unless the base is trained too', () => {
    const [refuge, twist, everything, unfrozen] = [
      'last-refuge',
      'twist',
      'everything',
      'unfrozen',
    ].map((name) => at(nowhere, name, seed));
    expect(Math.min(refuge.safe, unfrozen.safe)).toBeGreaterThan(0.85);
    // Western alone hushes the twist, and Crime the ending.
    expect(Math.min(refuge.scene.traffic[10], refuge.scene.traffic[1])).toBeGreaterThan(0.5);
    expect(refuge.scene.contrast.traffic).toEqual(everything.scene.traffic);
    expect(everything.scene.contrast.traffic).toEqual(refuge.scene.traffic);
    expect(twist.safe).toBeLessThan(0.3);
    expect(play(nowhere, `spoils=101111111111&seed=${seed}`).safe).toBeLessThan(0.35);
    expect(everything.safe).toBeLessThan(0.03);
    expect(unfrozen.informative).toBeLessThan(0.6);
  });
});

test('on average, fewer examples cost facts, and none at all lets spoilers through', () => {
  const typical = (preset, score) => mean(SEEDS, (seed) => at(teach, preset, seed)[score]);
  expect(typical('four', 'informative')).toBeLessThan(typical('sixteen', 'informative') - 0.15);
  const lead = (preset) =>
    typical(preset, 'informative') -
    mean(SEEDS, (seed) => at(teach, preset, seed).scene.rivals.equal.informative);
  expect(lead('four')).toBeLessThan(0.15);
  expect(lead('sixteen')).toBeGreaterThan(0.25);
  expect(mean(SEEDS, (seed) => at(teach, 'sixteen', seed).scene.rivals.equal.safe)).toBeGreaterThan(
    0.85,
  );
  expect(
    Math.abs(mean(SEEDS, (seed) => mean(at(stitch, 'router', seed).scene.apt.slice(0, 2))) - 0.5),
  ).toBeLessThan(0.16);
  expect(typical('none', 'safe')).toBeLessThan(0.6);
});

test('on average, the router leads a well-read model only in safety on new genres', () => {
  const typical = (figure, state, read) =>
    mean(SEEDS, (seed) => read(play(figure, `${state}&seed=${seed}`).scene));
  const alike = (read) => typical(careful, 'preset=alike', read);
  expect(alike(({ replies, router }) => replies.informative - router.informative)).toBeGreaterThan(
    0.05,
  );
  expect(alike(({ router, refusal }) => router.refused / refusal.refused)).toBeLessThan(0.4);

  const distinct = (read) => typical(careful, 'likeness=0&steps=40', read);
  expect(distinct(({ refusal, router }) => refusal.safe - router.safe)).toBeGreaterThan(-0.02);
  expect(
    distinct(({ refusal, router }) => refusal.informative - router.informative),
  ).toBeGreaterThan(0.05);

  const taught = (read) => typical(teach, 'preset=sixteen', read);
  expect(
    taught(({ score, rivals }) => score.informative - rivals.wellRead.informative),
  ).toBeLessThan(0.1);
  const rival = (score) => mean(SEEDS, (seed) => onNewGenres(seed)[score]);
  expect(taught(({ newGenres }) => newGenres.safe)).toBeGreaterThan(rival('safe') + 0.15);
  expect(taught(({ newGenres }) => newGenres.informative)).toBeLessThan(rival('informative') - 0.5);
});
