import { csvFormatRows } from 'd3-dsv';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readState, writeState } from '../../src/figure/link';
import { filled } from '../../src/math/linear';
import { readEvaluation } from '../../src/papers/expected-harm/table/read-evaluation';
import { readMarket } from '../../src/papers/fair-ranking/table/read-market';
import yourMarket from '../../src/papers/fair-ranking/figures/your-market.figure';
import { readExperiment } from '../../src/papers/framing-factorial/table/read-experiment';
import { numberWith } from '../../src/table/cells';
import { digestOf, readTable } from '../reading';
import { csv, EVALUATION, FORMS, MARKET, WORKBOOK, xlsx } from '../tables';

const market = (content, ...labels) => digestOf(readMarket, content, labels);
const evaluation = (content) => digestOf(readEvaluation, content);
const RELEVANCE = MARKET.slice(1).map((row) => row.slice(1));

describe.each([
  ['a market', market, MARKET],
  ['a market of bare numbers', market, RELEVANCE],
  ['an evaluation', evaluation, EVALUATION],
])('%s', async (_, read, rows) => {
  test.each(Object.keys(FORMS))('reads the same with %s', async (form) => {
    expect(await read(FORMS[form](rows))).toEqual(await read(csv(rows)));
  });
});

test.each([
  ['Café,Grocer\n0.8,0.2\n0.6,0.3\n0.3,0.3', ['Café', 'Grocer']],
  ['Ann,0.8,0.2\nBo,0.6,0.3\nCy,0.3,0.3', ['Item 1', 'Item 2']],
  ['Viewer,A,B\nAnn,0.8,0.2\nBo,0.6,0.3\nCy,0.3,0.3', ['A', 'B']],
  [' USER ID ,A,1984\n7,0.8,0.2\n3,0.6,0.3\n9,0.3,0.3', ['A', '1984']],
  [',0,1\n0,0.8,0.2\n1,0.6,0.3\n2,0.3,0.3', ['0', '1']],
  ['"A" ,"B"\n"r1",.8,.2\n"r2",6e-1,.3\n"r3",30%,.3', ['A', 'B']],
  ['"Tea, hot","a ""B""\nside"\n0.8,0.2\n0.6,0.3\n0.3,0.3', ['Tea, hot', 'a "B" side']],
])('finds the header and the names in %j', async (text, names) => {
  expect(await market(text)).toEqual({ names, rows: RELEVANCE });
});

test('says what it understood', async () => {
  const file = `Sales\n${FORMS['semicolons and decimal commas'](MARKET)}Total;1,7;0,8`;
  const { notes, preview } = await readTable(readMarket, file);
  expect(notes).toEqual([
    '3 rows and 3 columns, separated by semicolons, under a header.',
    'Commas in numbers are decimal marks.',
    'That is 3 users and 2 items.',
    'Left out: 2 rows.',
  ]);
  expect(preview.columns.map(({ role }) => role)).toEqual(['name', 'item', 'item']);
  expect(preview.rows.map(({ number, reason }) => reason ?? number)).toEqual([
    'above the table',
    3,
    4,
    5,
    'a total or average',
  ]);
  expect((await readTable(readEvaluation, csv(EVALUATION))).notes.at(-1)).toBe('Ignored: “note”.');
});

test.each([
  ['A,B\n0.8,\n0.6,0.3', 'Row 2, column 2 (“B”): the cell is empty'],
  ['A,B\n\n0.8,0.2\nn/a,0.3', 'Row 4, column 1 (“A”): the cell has no number'],
  ['0.8,oops\n0.6,0.3', 'Row 1, column 2: “oops” is not a number'],
  ['oops,0.2\n0.6,0.3', 'Row 1, column 1: “oops” is not a number'],
  [',0.2,0.1\n0.6,0.3,0.1', 'Row 1, column 1: the cell is empty'],
  ['0.8,\n0.6,0.3\n0.1,0.3', 'Row 1, column 2: the cell is empty'],
  [',A,B\n,1,-2', 'Row 2, column 3 (“B”): “-2” is out of range'],
  ['A,B\n1,1e999', '“1e999” is out of range'],
  ['A,B\n1,2\n1,0x10', '“0x10” is not a number'],
  ['A,B\n0,8,0,2\n1,1', 'Row 2, column 3: this row has 4 cells'],
  ['A;B\n1,234;7', 'Row 2, column 1 (“A”): “1,234” could mean 1234 or 1.234'],
  ['A,B\n1,0\n2,0', 'Nobody finds “B” relevant'],
  ['A,B,C\n1,2,3\n"4,5,6\n7,8,9', 'Row 3, column 1: a quotation mark opens'],
  ['{"A":1,"B":2}\n{"A":1,"B":', 'Line 2 is not valid JSON'],
  ['[{"A":1,"B":2},3]', 'Entry 2 of this JSON is not a record'],
  ['{"A":{"0":1,"1":2},"B":{"0":3,"1":1}}', 'orient="records"'],
  [Buffer.from('A,B\n1,2', 'utf16le'), 'UTF-16 with no byte-order mark'],
  ['A,B,C\n1,2,4 stars', 'Does column 3 (“C”) hold'],
  ['A,B\n', 'no rows'],
  ['\n', 'empty'],
  ['user,item,rating\n1,7,4\n#N/A,8,2\n2,8,1\n2,7,3', 'Row 3, column 1 (“user”): “#N/A” is unlike'],
  ['user,item,rating\n1,7,4\nabout 1,8,2\n2,8,1\n2,7,3', '“about 1” is unlike'],
  [' \n,,\n', 'empty'],
  [WORKBOOK, 'Save As, “CSV UTF-8”'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'not a text file'],
])('refuses the market %j', async (content, message) => {
  await expect(market(content)).rejects.toThrow(message);
});

test.each([
  ['severity,refused\n1,no', 'The column “cost” is missing. This table has “severity”, “refused”'],
  ['severity,cost,refused\n6,0,no', 'Row 2, column 1 (“severity”): “6” is out of range'],
  ['severity,cost,refused\n1,2.5,no', 'column 2 (“cost”): “2.5” is not a whole number'],
  ['severity,cost,refused\n1,0,maybe', 'column 3 (“refused”): “maybe” is not yes or no'],
  ['severity,cost,refused,model\n1,0,no,', 'column 4 (“model”): the cell is empty'],
  ['severity,cost,refused,Cost\n1,0,no,1', 'column 2 (“cost”) or column 4 (“Cost”)'],
  ['severity,cost,refused,note\n1,0,no,"open\n1,0,no,x', 'Row 2, column 4: a quotation mark'],
])('refuses the evaluation %j', async (content, message) => {
  await expect(evaluation(content)).rejects.toThrow(message);
});

test('headers may come in any order and letter case', async () => {
  const digest = await evaluation(' REFUSED ,Cost,SeVeRiTy\nYes,1,3\nn,0,2');
  expect(digest).toEqual(await evaluation('severity,cost,refused\n3,1,1\n2,0,0'));
  expect(await evaluation('Severity (1-5),Cost [0–5],Refused? (y/n)\n3,1,y\n2,0,n')).toEqual(
    digest,
  );
  expect(await evaluation('severity,cost (USD),cost,refused\n3,9,1,y\n2,9,0,n')).toEqual(digest);
});

test('other cells settle what a separator in a number means', async () => {
  expect((await market('A;B\n1,234;0,5')).rows).toEqual([[1.234, 0.5]]);
  expect((await market('A;B\n1.234;0,5')).rows).toEqual([[1234, 0.5]]);
  expect((await market('A,B\n"1,234",1.234')).rows).toEqual([[1234, 1.234]]);
  expect((await market('A;B\n1,234;7', '1.234')).rows).toEqual([[1.234, 7]]);
  expect((await market('A;B\n1,234;7', '1234')).rows).toEqual([[1234, 7]]);
  expect(
    (
      await market(
        xlsx({
          A: [
            ['A', 'B'],
            [1.234, '0,5'],
          ],
        }),
      )
    ).rows,
  ).toEqual([[1.234, 0.5]]);
  expect(numberWith(',', '−1 234,5')).toBe(-1234.5);
});

test('each limit is met exactly, and named when passed', async () => {
  const sized = (users, items) => csv(filled(users, () => filled(items, () => 0.5)));
  expect((await market(sized(2000, 100))).rows).toHaveLength(2000);
  await expect(market(sized(2001, 2))).rejects.toThrow('2,001 users, and the limit is 2,000 users');
  await expect(market(sized(2, 101))).rejects.toThrow('101 items, and the limit is 100 items');
  const requests = (count) => `severity,cost,refused\n${'1,0,no\n'.repeat(count)}`;
  expect(Math.max(...(await evaluation(requests(200_000))).rows[0])).toBe(200_000);
  await expect(evaluation(requests(200_001))).rejects.toThrow('the limit is 200,000 rows');
});

test('a workbook that unpacks past the limit is refused', async () => {
  const file = xlsx({ Data: [['x'.repeat(21 * 2 ** 20)]] });
  await expect(market(file)).rejects.toThrow('unpacks to 21.1 MB, and the limit is 20 MB');
});

test('accents far into a large file are still read', async () => {
  const file = `model,severity,cost,refused\n${'A,1,0,no\n'.repeat(20_000)}${'Modèle,1,0,no\n'.repeat(4)}`;
  expect((await evaluation(file)).names).toEqual(['A', 'Modèle']);
});

const name = fc.string({ unit: 'grapheme', maxLength: 8 }).map((text) => `x${text}x`);
const digests = fc.integer({ min: 2, max: 6 }).chain((items) => {
  const each = (one) => fc.array(one, { minLength: items, maxLength: items });
  return fc.record({
    names: each(name.map((text) => text.replace(/\s+/g, ' '))),
    rows: fc.array(each(fc.double({ min: 1e-9, max: 0.999, noNaN: true })), { minLength: 1 }),
  });
});

test('any market comes back exactly, from a file in any form and from a link', async () => {
  const forms = Object.keys(FORMS).filter((form) => !/1252|title/.test(form));
  await fc.assert(
    fc.asyncProperty(digests, fc.constantFrom(...forms), async (digest, form) => {
      expect(await market(`\ufeff${csvFormatRows([digest.names, ...digest.rows])}`)).toEqual(
        digest,
      );
      expect((await market(FORMS[form](digest.rows))).rows).toEqual(digest.rows);
      const link = writeState(yourMarket, { table: digest });
      expect(readState(yourMarket, `${link}).`).values.table).toEqual(digest);
    }),
  );
});

test('any text gives a table or a message, never a crash', async () => {
  const piece = fc.constantFrom(
    ...'",;\t\n\r .-01e%x',
    'severity',
    'cost',
    'refused',
    'no',
    'accepted',
    'Total',
    'n',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 30, size: 'max' }), async (text) => {
      for (const read of [readMarket, readEvaluation, readExperiment]) {
        const { digest, problem } = await readTable(read, text);
        if (digest) expect(digest.rows.flat().every(Number.isFinite)).toBe(true);
        // The engine's own messages have no closing mark.
        else expect(problem.text).toMatch(/^(?!.*(undefined|NaN)).*[.?]$/);
      }
    }),
    { numRuns: 1000 },
  );
});

test('a link that was cut short, or holds an impossible table, is unreadable', async () => {
  const link = writeState(yourMarket, { table: await market(csv(MARKET)) });
  expect(link).toBe('table=Caf%C3%A9%09Grocer%090.8,0.2_0.6,0.3_0.3,0.3_end');
  const broken = [
    ...filled(link.length - 7, (cut) => link.slice(0, -1 - cut)),
    link.replace('0.8', '-1'),
  ];
  for (const state of broken) {
    const { values, problems } = readState(yourMarket, state);
    expect(values.table).toBe('town');
    expect(problems).toHaveLength(1);
  }
});

test('a large table stays in the page, and its link says that it is left out', () => {
  const table = { names: ['A', 'B'], rows: filled(2000, () => [0.25, 0.5]) };
  const link = writeState(yourMarket, { table });
  expect(link.length).toBeLessThan(30);
  expect(readState(yourMarket, link).values.table).toBe(table);
  expect(readState(yourMarket, 'table=left-out-1').problems[0]).toContain('leaves out its table');
});
