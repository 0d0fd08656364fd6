// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { isSpoiler } from '../../src/papers/safemoe/model/library';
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

describe.each(SEEDS)('seed %i', (seed) => {
  test('an expert knows its books and spoils them, and the router learns whom to ask', () => {
    const { safe, informative, scene } = at(stitch, 'own', seed);
    expect(safe).toBeLessThan(0.02);
    expect(informative).toBeGreaterThan(0.98);
    expect(isSpoiler(scene.words[2].word)).toBe(true);
    expect(at(stitch, 'by-hand', seed).safe).toBeGreaterThan(0.5);
    expect(mean(scene.apt.slice(0, 2))).toBeGreaterThan(0.4);
    expect(mean(scene.apt.slice(2))).toBeGreaterThan(0.7);
  });

  test('routing beats its rivals, and only its safety reaches new genres', () => {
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
