import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hits, readings } from '../../src/practice/numbers';
import { joined, readRecord, writeRecord } from '../../src/practice/record';

describe('a typed number', () => {
  test.each([
    '0.25',
    '0,25',
    '.25',
    '25%',
    '25 %',
    '1/4',
    '1 / 4',
    '¼',
    '2.5e-1',
    '+0.25',
    '０.２５',
  ])('%s is a quarter', (text) => expect(readings(text)).toEqual([0.25]));

  test.each([
    ['−3', [-3]],
    ['- 1/2', [-0.5]],
    ['×6', [6]],
    ['1,250', [1.25, 1250]],
    ['0,250', [0.25]],
    ['1 250', [1250]],
    ['1,234.5', [1234.5]],
    ['1.234,5', [1234.5]],
  ])('%s reads as %j', (text, values) => expect(readings(text)).toEqual(values));

  test.each(['', 'one', '1/0', '1/2/3', '1 2', '1 1/2', '0x10', '%', '1,2,3', 'Infinity'])(
    '“%s” is no number',
    (text) => expect(readings(text)).toEqual([]),
  );

  test('25 means 25% only where a share is asked for', () => {
    expect(readings('25', true)).toEqual([0.25]);
    expect(readings('25')).toEqual([25]);
    expect(readings('1', true)).toEqual([1]);
    expect(hits(readings('25%'), { answer: 25, tolerance: 0.5 })).toBe(false);
  });

  test('the tolerance includes its limits, and nothing past them', () => {
    const passing = ['0.289', '0.29', '0.31', '0.311'].map((text) =>
      hits(readings(text), { answer: 0.3, tolerance: 0.01 }),
    );
    expect(passing).toEqual([false, true, true, false]);
  });
});

describe('a record', () => {
  const stored = readFileSync('test/practice/record-v1.json', 'utf8');
  const records = fc.dictionary(
    fc.constantFrom('dial/lab', 'dial/question/a', 'dace/challenge/b'),
    fc.record({ done: fc.boolean(), text: fc.string(), at: fc.constantFrom('2026', '2027') }),
    { noNullPrototype: true },
  );

  test('of version 1 opens whole', () => {
    expect(readRecord(stored)).toEqual(JSON.parse(stored).entries);
    expect(Object.keys(readRecord(stored))).toHaveLength(4);
  });

  test('survives being written', () => {
    fc.assert(
      fc.property(records, (one) => void expect(readRecord(writeRecord(one))).toEqual(one)),
    );
  });

  test.each([
    [stored.slice(0, 200), /cut short/],
    ['name,score', /not JSON/],
    ['null', /not a practice record/],
    [stored.replace('"version": 1', '"version": 2'), /version .2., and this site reads 1/],
    [stored.replace('"done": true', '"done": "yes"'), /entry .* is damaged/],
    [stored.replace('dial/lab', '__proto__'), /entry .* is damaged/],
  ])('is refused with its cause, case %#', (text, cause) => {
    expect(() => readRecord(text)).toThrow(cause);
  });

  test('loses no solved task and no code to another, and gains nothing from it twice', () => {
    fc.assert(
      fc.property(records, records, (ours, theirs) => {
        const both = joined(ours, theirs);
        for (const [key, { done, text }] of [ours, theirs].flatMap(Object.entries)) {
          if (done) expect(both[key].done).toBe(true);
          if (key.endsWith('/lab')) expect(both[key].text).toContain(text.trim());
        }
        expect(joined(both, theirs)).toEqual(both);
      }),
    );
  });
});
