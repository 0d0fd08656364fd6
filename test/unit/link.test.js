import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultsOf } from '../../src/figure/definition';
import { readFragment, splitFragment } from '../../src/figure/fragment';
import { readState, writeState } from '../../src/figure/link';
import {
  choice,
  grid,
  number,
  point,
  seed,
  selection,
  toggle,
  vector,
} from '../../src/figure/params';
import { sealed } from '../../src/teach/seal';

const label = 'A label';
const definition = {
  params: {
    c: number({ label, default: 1, min: -1e4, max: 1e4 }),
    seed: seed(),
    judge: choice({ label, default: 'cost', labels: { cost: label, floor: label } }),
    on: toggle({ label, default: true }),
    at: point({ label, default: [0, 0], min: [-1, 0], max: [1, 5], step: 0.1 }),
    each: vector({ label, default: [1, 1, 1], min: 0, max: 1 }),
    cells: grid({ label, default: '0011' }),
    cards: selection({ label, default: ['a'], options: ['a', 'b'] }),
  },
  presets: [{ name: 'far', values: { c: 500, on: false } }],
};
const defaults = defaultsOf(definition);
const read = (state) => readState(definition, state);
const real = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const anyValues = fc.record(
  {
    c: real(-1e4, 1e4),
    seed: fc.nat(),
    judge: fc.constantFrom('cost', 'floor'),
    on: fc.boolean(),
    at: fc.tuple(real(-1, 1), real(0, 5)),
    each: fc.tuple(real(0, 1), real(0, 1), real(0, 1)),
    cells: fc.stringMatching(/^[01]{4}$/),
    cards: fc.subarray(['a', 'b']),
  },
  { noNullPrototype: true },
);

test('any state survives its link, which ends in a letter or digit', () => {
  fc.assert(
    fc.property(anyValues, (values) => {
      const state = writeState(definition, values);
      expect(state).toMatch(/[a-z0-9]$/);
      expect(read(state)).toEqual({ values, problems: [] });
    }),
  );
});

test('a link that we write says so wherever it is cut, and never shows part of a value', () => {
  fc.assert(
    fc.property(anyValues, (values) => {
      const link = sealed(writeState(definition, values));
      expect(read(link)).toEqual({ values, problems: [] });
      expect(read(link.replaceAll('&', '&amp;'))).toEqual({ values, problems: [] });
      for (let length = 1; length < link.length; length++) {
        const cut = read(link.slice(0, length));
        expect(cut.problems).toEqual([expect.stringContaining('cut short')]);
        for (const [name, value] of Object.entries(cut.values))
          expect([values[name], defaults[name]]).toContainEqual(value);
      }
    }),
    { numRuns: 20 },
  );
});

test('any text at all gives a state that can be written again', () => {
  const pair = fc.tuple(
    fc.constantFrom('preset', '__proto__', ...Object.keys(defaults)),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(pair), (pairs) => {
      const { values } = read(pairs.map((parts) => parts.join('=')).join('&'));
      expect(read(writeState(definition, values)).problems).toEqual([]);
    }),
  );
});

test.each([
  ['', {}],
  ['unknown=3', {}],
  ['c=1e99&at=-7,9', { c: 1e4, at: [-1, 5] }],
  ['c=1e+3', { c: 1000 }],
  ['c=−2', { c: -2 }],
  ['seed=2.6', { seed: 3 }],
  ['on=false&judge=Floor', { on: false, judge: 'floor' }],
  ['preset=far&c=7', { c: 7, on: false }],
  ['preset=far.', { c: 500, on: false }],
  ['v2&c=31&0&seed=2', { c: 31, seed: 2 }],
  ['c=3&amp;seed=2', { c: 3, seed: 2 }],
])('%j reads as %j', (state, changes) => {
  expect(read(state)).toEqual({ values: { ...defaults, ...changes }, problems: [] });
});

test.each([
  '.',
  ',',
  ').',
  '>',
  '%3E',
  '!',
  '"',
  '%E2%80%9D',
  '…',
  '%20',
  '/',
  '?utm_source=chat',
  '&fbclid=Ab1',
  '#:~:text=x',
])('a link survives %j on its end', (tail) => {
  expect(read(`c=-2.5${tail}`)).toEqual(read('c=-2.5'));
  expect(read(sealed('c=-2.5') + tail)).toEqual(read('c=-2.5'));
  expect(read(`judge=floor${tail}`)).toEqual(read('judge=floor'));
  expect(read(`at=0.5,2${tail}`)).toEqual(read('at=0.5,2'));
  expect(splitFragment(`lead-figure${tail}`).name).toBe('lead-figure');
});

test.each([
  'c=',
  'c=abc',
  'c=NaN',
  'c=0x10',
  'c=1,5',
  'judge=constructor',
  'on=2',
  'at=1',
  'cells=012',
  'cards=z',
  'cards=!',
  'preset=near',
])('%j takes the default and says so', (state) => {
  const { values, problems } = read(state);
  expect(values).toEqual(defaults);
  expect(problems).toEqual([expect.stringContaining(state.split('=')[0])]);
});

describe('an article’s fragment', () => {
  test.each([
    ['#lead', { name: 'lead', state: undefined }],
    ['#lead?c=3', { name: 'lead', state: 'c=3' }],
    ['#lead%3Fc%3D3%26seed%3D2', { name: 'lead', state: 'c=3&seed=2' }],
    ['#%E0%A4%A', { name: '', state: undefined }],
  ])('%s', (hash, parts) => expect(splitFragment(readFragment(hash))).toEqual(parts));
});
