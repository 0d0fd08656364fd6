import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortened, shortenedAmong } from '../../src/charts/text';

const among = (names) => names.map((name) => shortenedAmong(names, name, 13));

test('a name is cut only when it does not fit, and sooner when its letters are wide', () => {
  expect(shortened('Locksmith', 13)).toBe('Locksmith');
  expect(shortened('abcdabcdabcdabcd', 8)).toBe('abcdab…');
  expect(shortened('東京東京東京', 8)).toBe('東京東…');
});

test('names that start alike keep the part that differs', () => {
  expect(among(['model-3-5-large-20240620', 'model-3-5-large-20241022', 'other'])).toEqual([
    '…20240620',
    '…20241022',
    'other',
  ]);
  const family = ['3-8B', '3-70B', '2-7B'].flatMap((size) =>
    ['chat', 'base'].map((kind) => `some-lab/Family-${size}-instruct-${kind}`),
  );
  expect(new Set(among(family)).size).toBe(family.length);
});

test('any names give an answer', () => {
  const names = fc.array(
    fc.string({ unit: fc.constantFrom('a', 'W', '-', '…', '東'), size: 'medium' }),
  );
  fc.assert(fc.property(names, (all) => among(all).every((short) => short.length < 24)));
});
