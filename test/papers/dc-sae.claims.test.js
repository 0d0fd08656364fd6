// What the article and its captions say about the toy. The figures share their networks, so each is
// trained here once per seed, and the last tests tie them to what the figures show.
import { max, mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { defaultsOf } from '../../src/figure/definition';
import { stream } from '../../src/math/random';
import { corpusOf, takeOf } from '../../src/papers/dc-sae/model/corpus';
import { judge, keysOf, perform, PLAYERS, TUNES } from '../../src/papers/dc-sae/model/music';
import { probe, swapScores } from '../../src/papers/dc-sae/model/probes';
import maps from '../../src/papers/dc-sae/figures/pull-and-push.figure';
import { endOf, notesOf } from '../../src/papers/dc-sae/marks/sound';
import steering from '../../src/papers/dc-sae/figures/steer-until-it-breaks.figure';
import { pushesOf, steer, steeringScores } from '../../src/papers/dc-sae/model/steering';
import swapping from '../../src/papers/dc-sae/figures/swap-the-player.figure';
import { studioOf } from '../../src/papers/dc-sae/model/swapping';
import { DUAL, PLAIN, train } from '../../src/papers/dc-sae/model/training';
import naming from '../../src/papers/dc-sae/figures/name-that-feature.figure';
import opening from '../../src/papers/dc-sae/figures/sing-it-like-cleo.figure';
import { DICTIONARIES, surveyOf } from '../../src/papers/dc-sae/model/naming';
import { play, SEEDS } from '../helpers';

const SETTINGS = {
  dual: [DUAL],
  plain: [PLAIN],
  'pull-only': [{ ...DUAL, variation: 0 }],
  'wrong-push': [{ ...DUAL, negatives: 'others' }],
  flat: [DICTIONARIES.flat],
  'flat-6': [{ ...DICTIONARIES.flat, flat: 6 }],
  'flat-12': [{ ...DICTIONARIES.flat, flat: 12 }],
  'strong-pull': [DICTIONARIES.pull],
  typecast: [DUAL, { typecasting: 1 }],
  improvised: [DUAL, { improvisation: 0.8 }],
};
const runs = {};
function trained(name, seed) {
  const [objective, habits] = SETTINGS[name];
  if (!runs[name + seed]) {
    const corpus = corpusOf(seed, habits);
    runs[name + seed] = [train(corpus.training, objective, seed), corpus];
  }
  return runs[name + seed];
}
const probed = (name, seed, branch) => probe(...trained(name, seed), branch);
function steered(name, seed, route = 'all') {
  const [model, corpus] = trained(name, seed);
  const pushes = pushesOf(model, corpus, route, stream(seed, 'random push'));
  const towardsBo = (strength) => steer(takeOf(corpus, 1, 0).performance, pushes[0][1], strength);
  return { ...steeringScores(corpus, pushes), towardsBo };
}

describe.each(SEEDS)('seed %i', (seed) => {
  test('both networks rebuild equally well, but only one can swap', () => {
    const [dual, plain] = ['dual', 'plain'].map((name) => studioOf(...trained(name, seed)));
    expect(dual.scores.swaps).toBeGreaterThan(0.95);
    expect(dual.scores.notes).toBeGreaterThan(0.9);
    expect(plain.scores.swaps).toBeLessThan(0.5);
    expect(plain.scores.notes).toBeLessThan(0.55);
    expect(dual.scores.explained).toBeGreaterThan(0.9);
    expect(Math.abs(dual.scores.explained - plain.scores.explained)).toBeLessThan(0.02);

    const heard = (values) =>
      swapping.measure({ dual, plain }, { ...defaultsOf(swapping), ...values }).heard;
    expect(heard({})).toEqual({ tune: 0, player: 2 });
    expect(heard({ identity: 1, variation: 0 })).toEqual({ tune: 4, player: 0 });
    expect(heard({ plain: true, variation: 0 })).toEqual({ tune: 0, player: 0 });

    const sung = (values) =>
      opening.measure({ dual, plain }, { ...defaultsOf(opening), ...values });
    expect(sung({})).toMatchObject({ wrong: 0, manner: 'Cleo' });
    expect(sung({ plain: true }).wrong).toBeGreaterThan(0);
  });

  test('pull and push sort the branches, which are otherwise both mixed', () => {
    const both = (name) => ['identity', 'variation'].map((branch) => probed(name, seed, branch));
    const [identity, variation] = both('dual');
    expect(Math.min(identity.tune, variation.player)).toBeGreaterThan(0.95);
    expect(Math.max(identity.player, variation.tune)).toBeLessThan(0.55);
    expect(Math.min(...both('plain').flatMap(Object.values))).toBeGreaterThan(0.5);
  });

  test('the pull does most of the work, and the wrong push is worse than none', () => {
    const [pull, wrong] = ['pull-only', 'wrong-push'].map((name) =>
      probed(name, seed, 'variation'),
    );
    expect(pull.player).toBeGreaterThan(0.95);
    expect(probed('pull-only', seed, 'identity').player).toBeLessThan(0.5);
    expect(wrong.tune).toBeGreaterThan(0.95);
    expect(wrong.tune - pull.tune).toBeGreaterThan(0.2);
  });

  test('steering works, often with one feature and almost never at random', () => {
    const { reached, towardsBo } = steered('dual', seed);
    expect(reached).toBeGreaterThan(0.98);
    expect(judge(towardsBo(1))).toEqual({ tune: 1, player: 1 });
    expect(steered('dual', seed, 'one').reached).toBeGreaterThan(0.5);
    expect(steered('dual', seed, 'random').reached).toBeLessThan(0.06);
  });

  test('strength 3 is slower, louder and more clipped than Bo', () => {
    const far = notesOf(steered('dual', seed).towardsBo(3));
    const bo = notesOf(perform(TUNES[1].pitches, PLAYERS[1].style));
    const held = (notes) => mean(notes, ({ duration }) => duration) / endOf(notes);
    expect(endOf(far)).toBeGreaterThan(endOf(bo));
    expect(mean(far, ({ gain }) => gain)).toBeGreaterThan(mean(bo, ({ gain }) => gain));
    expect(held(far)).toBeLessThan(held(bo));
  });

  test('typecasting files the player under identity, and improvising makes pitches drift', () => {
    expect(steered('typecast', seed).reached).toBeLessThan(0.15);
    expect(probed('typecast', seed, 'identity').player).toBeGreaterThan(0.7);
    expect(steered('improvised', seed).drift / steered('dual', seed).drift).toBeGreaterThan(2);
  });
});

test('about one plain swap in five works, and the page opens on a lucky run', () => {
  const rates = SEEDS.map((seed) => swapScores(...trained('plain', seed)).swaps);
  expect(Math.abs(mean(rates) - 0.2)).toBeLessThan(0.03);
  expect(rates[0]).toBe(max(rates));
});

test('without the push, a little more of the tune leaks into variation', () => {
  const leak = (name) => mean(SEEDS, (seed) => probed(name, seed, 'variation').tune);
  for (const name of ['pull-only', 'strong-pull'])
    expect(leak(name) - leak('dual')).toBeGreaterThan(0.03);
});

describe('naming features', () => {
  const surveys = (name, threshold) =>
    SEEDS.map((seed) => surveyOf(...trained(name, seed), SETTINGS[name][0], threshold));
  const average = (some, measure) => mean(some, (survey) => survey[measure]);

  test('DC-SAE’s are no easier to name than flat ones, but less mixed, and they swap better', () => {
    const [dual, flat] = [surveys('dual'), surveys('flat')];
    expect(Math.abs(average(dual, 'holds') - average(flat, 'holds'))).toBeLessThan(0.05);
    expect(average(dual, 'mixed')).toBeCloseTo(1 / 6, 1);
    expect(average(flat, 'mixed')).toBeCloseTo(0.45, 1);
    dual.forEach(({ mixed }, i) => expect(mixed).toBeLessThan(flat[i].mixed));
    expect(average(dual, 'swaps') - average(flat, 'swaps')).toBeGreaterThan(0.08);
  });

  test('a strong pull alone does about as well', () => {
    const [dual, pull] = [surveys('dual'), surveys('strong-pull')];
    for (const measure of ['holds', 'mixed', 'swaps'])
      expect(Math.abs(average(dual, measure) - average(pull, measure))).toBeLessThan(0.1);
  });

  test('the flat rival swaps better than its neighbouring settings', () => {
    const best = average(surveys('flat'), 'swaps');
    for (const other of [['flat-6'], ['flat-12'], ['flat', 0.1], ['flat', 0.35]])
      expect(average(surveys(...other), 'swaps')).toBeLessThan(best);
  });

  test('the story’s three features are as it says', () => {
    const [tune, player, mixed] = ['tune', 'player', 'mixed'].map(
      (name) => play(naming, `preset=${name}`).scene,
    );
    expect(tune).toMatchObject({
      name: { text: 'Twinkle' },
      fit: 8,
      feature: { side: 'identity' },
    });
    expect(player).toMatchObject({
      name: { text: 'Dev' },
      fit: 8,
      feature: { side: 'variation', mixed: false },
    });
    expect(mixed).toMatchObject({ name: { text: 'Dev' }, fit: 8, feature: { mixed: true } });
    const { grid } = mixed.feature;
    const [adaBridge, devBridge, devClair] = [grid[4], grid[22], grid[23]];
    expect(devBridge).toBe(max(grid));
    expect(devClair / devBridge).toBeLessThan(0.1);
    expect(adaBridge / devBridge).toBeGreaterThan(0.2);
  });
});

test('the opening rebuilds Ada’s Twinkle, and then gets four notes wrong', () => {
  expect([0, 1].map((swap) => play(opening, `plain=1&swap=${swap}`).wrong)).toEqual([0, 4]);
});

test('the figures show these same networks', () => {
  expect(keysOf(play(swapping).scene.performance)).toEqual(TUNES[0].pitches);
  expect(play(swapping, 'preset=plain').swaps).toBe(swapScores(...trained('plain', 1)).swaps);
  for (const name of ['pull-only', 'wrong-push']) {
    const shown = play(maps, `preset=${name}`)['tune-from-variation'];
    expect(shown).toBeCloseTo(probed(name, 1, 'variation').tune, 4);
  }
  for (const name of ['typecast', 'improvised'])
    expect(play(steering, `preset=${name}`).drift).toBe(steered(name, 1).drift);
});

test('each extreme of typecasting is drawn beside the other, and only one leaves Ada', () => {
  const [balanced, typecast] = ['balanced', 'typecast'].map(
    (name) => play(steering, `preset=${name}`).scene,
  );
  expect(balanced.contrast.steered).toEqual(typecast.steered);
  expect(typecast.contrast.steered).toEqual(balanced.steered);
  expect([balanced.heard.player, typecast.heard.player]).toEqual([1, 0]);
});
