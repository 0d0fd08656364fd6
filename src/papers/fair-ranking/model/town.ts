// The running example: eight shops on a map of tastes, and shoppers who like what is near them.
import { filled, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { discounted, type Market } from './ranking';

/** From the most appealing to the least. */
export const SHOPS = [
  'Café',
  'Grocer',
  'Bookshop',
  'Tailor',
  'Fishmonger',
  'Music shop',
  'Florist',
  'Locksmith',
];

export type Taste = [x: number, y: number];
export interface Shop {
  at: Taste;
  quality: number;
}

export const PLACES = 3;
export const SHOPPERS = 24;
/** The standard deviation of a crowd's tastes. */
export const SPREAD = 0.2;

/** Stepping three eighths of a turn each time puts strong shops next to weak ones. */
export function shopsOf(seed: number): Shop[] {
  const random = stream(seed, 'shops');
  return SHOPS.map((_, i) => {
    const angle = (2 * Math.PI * (((3 * i) % 8) + random.uniform(0, 0.5))) / 8;
    const radius = random.uniform(0.2, 0.4);
    return {
      at: [0.5 + radius * Math.cos(angle), 0.5 + radius * Math.sin(angle)],
      quality: 0.25 ** (i / 7),
    };
  });
}

export function crowdOf(seed: number, purpose: string, count: number, shift = 0): Taste[] {
  const random = stream(seed, purpose);
  return filled(count, () => [random.normal(0.5 + shift, SPREAD), random.normal(0.5, SPREAD)]);
}

export const relevanceAt = (shops: Shop[], [x, y]: Taste): Vector =>
  shops.map(
    ({ at, quality }) =>
      quality * (0.05 + 0.95 * Math.exp(-((x - at[0]) ** 2 + (y - at[1]) ** 2) / 0.18)),
  );

export const marketOf = (shops: Shop[], crowd: Taste[], places = PLACES): Market => ({
  relevance: crowd.map((taste) => relevanceAt(shops, taste)),
  attention: discounted(places),
});

/** `appeal` multiplies the café's relevance to everyone. */
export function town(
  seed: number,
  { shoppers = SHOPPERS, places = PLACES, appeal = 1 } = {},
): Market {
  const shops = shopsOf(seed);
  shops[0].quality *= appeal;
  return marketOf(shops, crowdOf(seed, 'shoppers', shoppers), places);
}

/** The taste of a shopper whom no solver has met. */
export const NEWCOMER: Taste = [0.15, 0.85];

/** Every figure opens on this town, whose results sit near the middle of the seeds we tried. */
export const TOWN = 3;
