// A market as a table: the examples, and what a table must satisfy to be solved.
import { rounded } from '../../../math/scalar';
import { overLimit } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import { SHOPS, TOWN, town } from '../model/town';

export const [MAX_USERS, MAX_ITEMS] = [2000, 100];
/** Beyond these, sums and prices would overflow. */
export const RELEVANCE = { min: 0, max: 1e100 };
const NEGLIGIBLE = 1e-100;

export const EXAMPLES = {
  town: (): Digest => ({ names: SHOPS, rows: rounded(town(TOWN).relevance, 2) }),
  tie: (): Digest => ({
    names: ['Shop 1', 'Shop 2'],
    rows: [
      [0.8, 0.2],
      [0.6, 0.3],
      [0.3, 0.3],
    ],
  }),
};

export function checkSize(users: number, items: number): void {
  if (items < 2) throw new Error('A market needs two or more items.');
  if (items > MAX_ITEMS) throw new Error(overLimit(items, MAX_ITEMS, 'item'));
  if (users > MAX_USERS) throw new Error(overLimit(users, MAX_USERS, 'user'));
}

/** The first item that nobody finds relevant, or −1. */
export const unwanted = ({ names, rows }: Digest): number =>
  names.findIndex((_, i) => rows.every((row) => row[i] < NEGLIGIBLE));

export const isMarket = ({ names, rows }: Digest): boolean =>
  names.length >= 2 &&
  names.length <= MAX_ITEMS &&
  rows.length <= MAX_USERS &&
  rows.every(
    (row) => row.length === names.length && row.every((r) => r >= 0 && r <= RELEVANCE.max),
  ) &&
  unwanted({ names, rows }) < 0;
