import { filled } from '../../../math/linear';

export const DOMAINS = ['A', 'B', 'C', 'D'];
export const PER_DOMAIN = 6;

/** A1 to D6. Everywhere else, a concept is its index in this list. */
export const NAMES = DOMAINS.flatMap((domain) => filled(PER_DOMAIN, (i) => `${domain}${i + 1}`));

export const domainOf = (concept: number): number => Math.floor(concept / PER_DOMAIN);

/** Coverage is one character per concept: 1 if it is in the training data, and 0 if not. */
export const covering = (domains: string): string =>
  NAMES.map((name) => (domains.includes(name[0]) ? '1' : '0')).join('');

export const covers = (coverage: string, concept: number): boolean => coverage[concept] === '1';
