import { expect, test } from 'vitest';
import { between } from '../../src/charts/between';

test('marks travel by key, and whatever cannot move is at its end from the start', () => {
  const from = [
    { key: 'a', x: 0, role: 'safe' },
    { key: 'b', x: 10 },
    { key: 'gone', x: 5 },
  ];
  const to = [
    { key: 'b', x: 20 },
    { key: 'new', x: 7 },
    { key: 'a', x: 4, role: 'harm' },
  ];
  expect(between(from, to, 0.5)).toEqual([
    { key: 'b', x: 15 },
    to[1],
    { key: 'a', x: 2, role: 'harm' },
  ]);
  expect(between([0, NaN], [2, 3, 4], 0.5)).toEqual([1, 3, 4]);
  expect(between(new Set([1]), new Set([2]), 0.5)).toEqual(new Set([2]));
});
