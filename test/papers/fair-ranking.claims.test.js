// What the article and its captions say about the toy.
import { median, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { exposureFair, uniform } from '../../src/papers/fair-ranking/model/baselines';
import opening from '../../src/papers/fair-ranking/figures/empty-shop.figure';
import growing from '../../src/papers/fair-ranking/figures/growing-town.figure';
import { lumpyScores } from '../../src/papers/fair-ranking/model/lumpy';
import tradeOff from '../../src/papers/fair-ranking/figures/exposure-trade-off.figure';
import deck from '../../src/papers/fair-ranking/figures/price-deck.figure';
import { discounted } from '../../src/papers/fair-ranking/model/ranking';
import shrink from '../../src/papers/fair-ranking/figures/shrink-the-mixture.figure';
import { SHOPS, TOWN, town } from '../../src/papers/fair-ranking/model/town';
import crowd from '../../src/papers/fair-ranking/figures/unseen-crowd.figure';
import { shortOf } from '../../src/papers/fair-ranking/model/welfare';
import { expectClose, play, SEEDS } from '../helpers';

const overSeeds = (figure, preset, pick) =>
  SEEDS.map((seed) => pick(play(figure, `preset=${preset}&seed=${seed}`)));

test('the town that the prose describes', () => {
  expectClose(discounted(3), [1, 0.63, 0.5], 0.005);
  const { welfare, scene } = play(tradeOff);
  expect([welfare, scene.impact[7], scene.exposure[7]]).toEqual([0, 0, 0]);
  expect(scene.impact[0]).toBe(Math.max(...scene.impact));
  expect(play(shrink).solved).toBeGreaterThanOrEqual(24);
  expect([play(shrink)['pair-tables'], play(shrink, 'preset=corner')['pair-tables']]).toEqual([
    2, 1,
  ]);
  expect(play(shrink).scene.pair.profiles).toHaveLength(32);

  const { visits, optimal } = play(deck).scene;
  expect(SHOPS.filter((_, i) => visits[i] < 0.8 * optimal[i])).toEqual(['Tailor']);

  const [still, moved] = ['strangers', 'moved'].map((name) => play(crowd, `preset=${name}`).scene);
  still.shops.forEach(({ at }, i) => {
    if (at[0] < 0.4) expect(moved.visits[i]).toBeLessThan(still.visits[i] / 2);
  });
});

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);
  const [relevance, halfway, fair, dull] = ['relevance', 'halfway', 'fair', 'dull-cafe'].map(
    (name) => () => at(tradeOff, name),
  );

  test('relevance starves shops, a shuffle wastes visits, and exposure by merit is not enough', () => {
    const { utility, short, scene } = relevance();
    expect(short).toBeGreaterThanOrEqual(3);
    expect(scene.shuffle.utility / utility).toBeGreaterThan(0.5);
    expect(scene.shuffle.utility / utility).toBeLessThan(0.6);
    expect(scene.byMerit.utility / utility).toBeGreaterThan(0.93);
    expect(scene.byMerit.missed).toBe(false);
    expect(shortOf(exposureFair(town(seed)).impact, uniform(town(seed)).impact)).toContain(true);
  });

  test('halfway buys nearly all the welfare for about half the cost', () => {
    const cost = ({ utility }) => relevance().utility - utility;
    expect(halfway().welfare / fair().welfare).toBeGreaterThan(0.95);
    expect(Math.abs(cost(halfway()) / cost(fair()) - 0.5)).toBeLessThan(0.1);
  });

  test('at β = 1 every shop beats a shuffle, and popular shops still get more', () => {
    const { short, gap, scene } = fair();
    expect(short).toBe(0);
    expect(gap).toBeLessThan(1e-4);
    expect(sum(scene.impact.slice(0, 4))).toBeGreaterThan(1.5 * sum(scene.impact.slice(4)));
  });

  test('a dull café keeps its exposure, at ten times the price', () => {
    const [before, after] = [fair().scene, dull().scene];
    const relative = ({ prices }) => prices[0] / prices[1];
    expectClose(after.exposure, before.exposure, 1e-3);
    expect(after.impact[0] / before.impact[0]).toBeCloseTo(0.1, 3);
    expect(relative(after) / relative(before)).toBeCloseTo(10, 1);
  });

  test('eight tables keep the queues, at least as well as the eight most used', () => {
    const [reduced, heaviest] = [at(shrink, 'reduced'), at(shrink, 'heaviest')];
    expect(reduced.kept).toBeLessThanOrEqual(8);
    expect(reduced.drift).toBeLessThan(1e-5);
    expect(heaviest.drift).toBeGreaterThan(reduced.drift - 1e-12);
    expect(heaviest.drift).toBeLessThan(0.05);
  });

  test('one card fails two tastes and suffices for 240; more cards do better', () => {
    const kept = (preset) =>
      filled(10, (deal) => play(deck, `preset=${preset}&seed=${seed}&deal=${deal + 1}`).kept);
    expect(Math.max(...kept('one-card'))).toBe(0);
    expect(Math.min(...kept('varied'))).toBeGreaterThan(0.999);
    expect(Math.min(...kept('deck'))).toBeGreaterThan(0.9);
    expect(median(kept('many-cards'))).toBeGreaterThan(median(kept('deck')));
    expect(at(deck, 'deck').saving).toBe(45);
  });

  test('prices serve strangers until tastes move, and so does one over merit', () => {
    const strangers = at(crowd, 'strangers');
    expect(Math.min(strangers.deck, strangers.merit)).toBeGreaterThan(0.98);
    expect(strangers.relevance).toBeLessThan(0.75);
    expect(at(crowd, 'moved').deck).toBeLessThan(0.75);
    expect(at(crowd, 'refit').deck).toBeGreaterThan(0.98);
  });
});

test('dropping the least used tables typically drifts far more than the reduction', () => {
  const [reduced, heaviest] = ['reduced', 'heaviest'].map((preset) =>
    median(overSeeds(shrink, preset, ({ drift }) => drift)),
  );
  expect(heaviest).toBeGreaterThan(100 * reduced);
});

test('old prices typically end up worse than a shuffle', () => {
  expect(
    median(overSeeds(crowd, 'moved', ({ scene: { scores } }) => scores.deck - scores.shuffle)),
  ).toBeLessThan(0);
});

test('with two tastes, the locksmith has the highest price and just misses the lists', () => {
  const { card, lists } = play(deck, '').scene;
  expect(Math.max(...card)).toBe(card.at(-1));
  const nearness = town(TOWN, { shoppers: 2 }).relevance.map((row, u) => {
    const third = lists[u].at(-1).shop;
    return (row.at(-1) * card.at(-1)) / (row[third] * card[third]);
  });
  expect(Math.max(...nearness)).toBeGreaterThan(0.9);
  expect(Math.max(...nearness)).toBeLessThan(1);
});

test('the phones and prices of the opening story', () => {
  const phone = (state) =>
    play(opening, state)
      .scene.list.map(({ shop }) => SHOPS[shop])
      .join(', ');
  expect(
    ['preset=favourites', 'preset=stored', '', 'preset=newcomer', 'newcomer=1&cards=0'].map(phone),
  ).toEqual([
    'Café, Bookshop, Grocer',
    'Locksmith, Fishmonger, Bookshop',
    'Locksmith, Fishmonger, Bookshop',
    'Florist, Grocer, Fishmonger',
    '',
  ]);
  const { scene, stack } = play(opening);
  expectClose([scene.prices[0], scene.prices[7], stack], [0.5, 2.5, 35], 0.05);
  expect(play(opening, 'preset=favourites').locksmith).toBe(0);
});

test.each(SEEDS)('a deck holds the fair queues, at some cost in visits, seed %i', (seed) => {
  const [plain, stored, cards] = ['favourites', 'stored', 'cards'].map((name) =>
    play(opening, `preset=${name}&seed=${seed}`),
  );
  expect(stored.visits).toBeLessThan(plain.visits);
  expect(Math.min(...stored.scene.visits)).toBeGreaterThan(0.5);
  expectClose(
    cards.scene.visits.map((own, i) => own / stored.scene.visits[i]),
    filled(8, () => 1),
    0.1,
  );
});

test.each(SEEDS)('the tables start smaller than the deck and outgrow it, seed %i', (seed) => {
  const at = (shoppers) => play(growing, `shoppers=${shoppers}&seed=${seed}`);
  const [alone, large] = [at(1), at(2000)];
  expect([alone.tables, alone['table-size'], alone.scene.deckSize]).toEqual([8, 8, 128]);
  expectClose(
    alone.scene.exposure,
    filled(8, () => 1 / 8),
    0.005,
  );
  expect(alone.kept).toBeLessThan(0.95);
  expect(at(60).saving).toBeLessThan(1);
  expect(at(130).saving).toBeGreaterThan(1);
  expect(large.saving).toBeGreaterThan(15);
  expect(large.kept).toBeGreaterThan(0.999);
});

test('the tables typically catch up at about 120 shoppers, and then double with the town', () => {
  const saving = (shoppers) =>
    median(SEEDS, (seed) => play(growing, `shoppers=${shoppers}&seed=${seed}`).saving);
  expect(Math.abs(saving(120) - 1)).toBeLessThan(0.15);
  expect(Math.abs(saving(400) / saving(200) - 2)).toBeLessThan(0.3);
});

test('a tuned rule of thumb loses to the deck on known people, and edges ahead on strangers', () => {
  const markets = SEEDS.map(lumpyScores);
  const middle = (who, rule) => median(markets, (market) => market[who][rule]);
  expect(middle('known', 'deck')).toBeGreaterThan(middle('known', 'tuned'));
  expect(middle('known', 'tuned')).toBeGreaterThan(middle('known', 'merit') + 0.01);
  const lead = middle('strangers', 'tuned') - middle('strangers', 'large');
  expect(lead).toBeGreaterThan(0);
  expect(lead).toBeLessThan(0.015);
});
