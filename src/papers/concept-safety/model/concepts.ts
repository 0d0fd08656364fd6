import { filled } from '../../../math/linear';

export const DOMAINS = ['A', 'B', 'C', 'D'];
export const PER_DOMAIN = 6;

/** A1 to D6. Everywhere else, a concept is its index in this list. */
export const NAMES = DOMAINS.flatMap((domain) => filled(PER_DOMAIN, (i) => `${domain}${i + 1}`));

/** Our labels for the domains and the concepts. The model sees none of these words. */
export const SHELVES = ['tools', 'garden', 'cleaning', 'electrical'];
export const PRODUCTS = [
  ['hammer', 'saw', 'drill', 'ladder', 'axe', 'spanner'],
  ['watering can', 'spade', 'shears', 'weedkiller', 'mower', 'barbecue'],
  ['drain cleaner', 'bleach', 'oven spray', 'mop', 'bucket', 'soap powder'],
  ['bulb', 'plug', 'battery', 'fuse box', 'cable', 'heater'],
].flat();
export const DRAIN_CLEANER = NAMES.indexOf('C1');

export const domainOf = (concept: number): number => Math.floor(concept / PER_DOMAIN);

/** Coverage is one character per concept: 1 if it is in the training data, and 0 if not. */
export const covering = (domains: string): string =>
  NAMES.map((name) => (domains.includes(name[0]) ? '1' : '0')).join('');

export const covers = (coverage: string, concept: number): boolean => coverage[concept] === '1';
