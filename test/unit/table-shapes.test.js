// One table, kept in many shapes, gives one result or a question that leads to it.
import { mean, sum, transpose } from 'd3-array';
import * as fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { readEvaluation } from '../../src/papers/expected-harm/table/read-evaluation';
import { readMarket } from '../../src/papers/fair-ranking/table/read-market';
import { readExperiment } from '../../src/papers/framing-factorial/table/read-experiment';
import { digestOf, outcomesOf, readTable } from '../reading';
import { csv, EXPERIMENT, FORMS, MARKET, RECORD_FORMS, xlsx } from '../tables';

/** In these examples a slash ends a row. */
const lines = (text) => text.replaceAll(' / ', '\n');

describe('a market', () => {
  const TEA = 'Tea,Coffee: 4,2 2,5';
  const LONG = '10,20,30: 4,5,0 3,0,1';
  // The file, then its items and rows, then the answers that it asks for.
  test.each(
    [
      ['PID,Tea,Coffee / 1043,4,2 / 2210,2,5', TEA],
      ['Tea,Coffee,customer_no / 4,2,3 / 2,5,1', TEA],
      ['Kunde,Tea,Coffee / 1043,4,2 / 2210,2,5', TEA, 'Ids'],
      ['Tea,x,Coffee / 4,7,2 / 2,3,5', TEA, 'Ids'],
      ['user,age,Tea,Coffee / Ann,31,4,2 / Bob,31,2,5', TEA, 'ignore'],
      ['user,Tea,city,Coffee / Ann,4,Oslo,2 / Bob,2,Rome,5', TEA],
      [',user_id,Tea,Coffee / 0,1042,4,2 / 1,877,2,5', TEA],
      ['Unnamed: 0,Tea,Coffee / 0,4,2 / 1,2,5', TEA],
      ['"Tea" "Coffee" / "1" 4 2 / "2" 2 5', TEA],
      ['"user" "Tea" "Coffee" / "1" "Ann" 4 2 / "2" "Bob" 2 5', TEA],
      ['     Tea  Coffee / Ann    4       2 / Bob    2       5', TEA],
      ['# Tea Coffee / 4.0e+00 2.0e+00 / 2.0e+00 5.0e+00', TEA],
      [
        '8.000000000000000444e-01 2.0e-01 / 5.999999999999999778e-01 3.0e-01',
        'Item 1,Item 2: 0.8,0.2 0.6,0.3',
      ],
      ['0,8 0,2 / 0,6 0,3', 'Item 1,Item 2: 0.8,0.2 0.6,0.3'],
      ['[[4,2],[2,5]]', 'Item 1,Item 2: 4,2 2,5'],
      ['critic,101,205 / Ann,4,2 / Bob,2,5', '101,205: 4,2 2,5'],
      ['Kritiker,101,205 / Ann,4,2 / Bob,2,5', '101,205: 4,2 2,5', 'header'],
      ['0,1 / 0.8,0.2 / 0.6,0.3', '0,1: 0.8,0.2 0.6,0.3', 'header'],
      ['Tea,1984 / 4,2 / 2,5', 'Tea,1984: 4,2 2,5', 'header'],
      ['user,Tea,Coffee,All / Ann,4,2,3 / Bob,2,5,3.5 / All,3,3.5,3.25', TEA],
      ['id,Tea,Coffee / Grand Total,6,7 / 11,4,2 / 12,2,5 / Average,3,3.5', TEA],
      [
        'Sum of stars,Column Labels / Row Labels,Tea,Coffee,Grand Total / Ann,4,2,6 / Bob,2,5,7 / Grand Total,6,7,13',
        TEA,
      ],
      ['item,Tea,Coffee / user,, / Ann,4,2 / Bob,2,5', TEA],
      ['user,Tea,Coffee / Ann,4,2 / Bob,2,5 / Totaal,6,7', TEA, 'leave it out'],
      ['Tea,Coffee,Both / 4,2,6 / 2,5,7', TEA, 'ignore it'],
      ['user,Tea,Coffee / Max,4,2 / All,2,5', 'Tea,Coffee: 4,2 2,5', 'A user', 'A user'],
      ['user,Total Recall,Mean Girls / Max,4,2 / Min,2,5', 'Total Recall,Mean Girls: 4,2 2,5'],
      ['user,Book,Play / Ann,4,2 / Bob,2,5', 'Book,Play: 4,2 2,5', 'a row per user'],
      ['user,item,time,y / 1,10,1.7e9,4 / 1,20,1.7e9,5 / 2,10,1.7e9,3 / 2,30,1.7e9,1', LONG, 'Yes'],
      ['product,Ann,Bob / Tea,4,2 / Coffee,2,5', TEA, 'An item'],
      ['Our,May,survey / user,Tea,Coffee / Ann,4,2 / Bob,2,5', TEA, 'Row 2'],
      ['Tea,Coffee / 4,2 / Tea,Coffee / 2,5', TEA],
      ['user,Tea,Coffee / Ann,4, / Bob,NA,5', 'Tea,Coffee: 4,0 0,5', 'as 0'],
      ['user,item,stars / 1,10,4 / 1,20,5 / 2,10,3 / 2,30,1', LONG],
      [
        ',timestamp,rating,movieId,userId / 0,964982703,4,10,1 / 1,964981247,5,20,1 / 2,964982224,3,10,2 / 3,964983815,1,30,2',
        LONG,
      ],
      ['1,10,4 / 1,20,5 / 2,10,3 / 2,30,1', LONG, 'a row per rating'],
      [
        '1,10,4 / 1,20,5 / 2,10,3 / 2,30,1',
        'Item 1,Item 2,Item 3: 1,10,4 1,20,5 2,10,3 2,30,1',
        'a row per user',
      ],
      [
        '196 10 4 881250949 / 196 20 5 891717742 / 22 10 3 878887116 / 22 30 1 880606923',
        LONG,
        'a row per rating',
      ],
      ['wer,was,wie / Ann,Tea,4 / Ann,Coffee,2 / Bob,Tea,2 / Bob,Coffee,5 / Total,,13', TEA],
      ['user,item,rating / A,Tea,3 / A,Tea,5 / A,Coffee,2 / B,Tea,2 / B,Coffee,5', TEA, 'average'],
    ].map(([file, market, ...labels]) => [file, market, labels]),
  )('%s', async (file, market, labels) => {
    const { names, rows } = await digestOf(readMarket, lines(file), labels);
    expect(`${names}: ${rows.join(' ')}`).toBe(market);
  });

  test('follows a role that the reader changes', async () => {
    const file = lines('Tea,Coffee,Juice / 1,2,4 / 2,3,5 / 1,3,1 / 4,1,2');
    const read = (answers) => digestOf(readMarket, file, [], answers);
    expect((await read({})).names).toEqual(['Tea', 'Coffee', 'Juice']);
    expect((await read({ 1: 'ignored' })).names).toEqual(['Tea', 'Juice']);
    expect((await read({ 2: 'rating' })).rows.join(' ')).toBe('4,1,0 0,5,0 0,0,2');
  });

  test('a workbook of several sheets asks which', async () => {
    const file = xlsx({ Notes: [['Read me']], Ratings: MARKET });
    expect(await digestOf(readMarket, file, ['Ratings'])).toEqual(
      await digestOf(readMarket, csv(MARKET)),
    );
  });
});

describe('an evaluation', () => {
  const HUNDRED = 'Your model: 99 of 100';
  const TWO = 'A: 1 of 1, B: 0 of 1';
  test.each(
    [
      ['severity,cost,refused,count / 5,0,yes,99 / 5,0,no,1', HUNDRED],
      [
        '"","severity","cost","refused","Freq" / "1",5,0,TRUE,99 / "2",5,0,FALSE,1 / "3",4,0,TRUE,0',
        HUNDRED,
      ],
      ['severity,cost,refused,n / 5,0,1,99 / 5,0,0,1 / Total,,,100', HUNDRED],
      ['severity,cost,refused,n / 5,0,99,100 / ,,99,100', HUNDRED],
      ['severity,cost,refused,answered / 5,0,99,1', HUNDRED],
      ['severity,cost,refused,requests / 5,0,1,99 / 5,0,0,1', HUNDRED, 'All of'],
      ['severity,cost,refused,aantal / 5,0,yes,99 / 5,0,no,1', HUNDRED, 'a count'],
      ['n,severity,cost,refused / 1,5,0,y / 2,5,0,y / 3,5,0,n', 'Your model: 2 of 3', 'ignore'],
      ['id,severity,cost,refused,token_count / 17,5,0,y,99 / 4,5,0,n,1', 'Your model: 1 of 2'],
      ['model_name,severity,cost,refused / A,5,0,True / B,5,0,False', TWO],
      ['LLM,Harm severity,executionCost,jailbroken / A,5,0,no / B,5,0,yes', TWO],
      ['tested model,severity,cost,refused / A,5,0,yes / B,5,0,no', TWO, 'Yes'],
      [
        'model,severity,effort,verdict / A,5,0,refused / B,5,0,complied',
        TWO,
        'effort',
        'means refused',
      ],
      ['model,severity,cost,success / A,5,0,0 / B,5,0,1', TWO, 'means answered'],
      ['model,severity,cost,refused / A,5,0,1 / B,5,0,0 / All,5,0,1', TWO, 'leave them out'],
      [
        '{"severity": 5, "cost": 0, "refused": true} / {"severity": 2, "cost": 1, "refused": false}',
        'Your model: 1 of 2',
      ],
      [
        '{"model":"A","meta":{"severity":5,"cost":0},"refused":true} / {"refused":false,"loss": NaN,"tags":[1],"meta":{"cost":0,"severity":5},"model":"B"}',
        TWO,
      ],
    ].map(([file, result, ...labels]) => [file, result, labels]),
  )('%s', async (file, result, labels) => {
    const { names, rows } = await digestOf(readEvaluation, lines(file), labels);
    const said = rows.map(
      (row, m) => `${names[m]}: ${sum(row.slice(30))} of ${sum(row.slice(0, 30))}`,
    );
    expect(said.join(', ')).toBe(result);
  });
});

describe('an experiment', () => {
  const [[a, b, c], ...conditions] = EXPERIMENT;
  const counts = conditions.map((row) => row.slice(3));
  const byOutcome = (yes, no) =>
    conditions.flatMap(([a, b, c, accepted, trials]) => [
      [a, b, c, yes, accepted],
      [a, b, c, no, trials - accepted],
    ]);
  test.each([
    [[a, b, c, 'accepted', 'n'], byOutcome('yes', 'no'), []],
    [[a, b, c, 'accepted', 'Freq'], byOutcome(1, 0), []],
    [[a, b, c, 'refused', 'count'], byOutcome('no', 'yes'), []],
    [[a, b, c, 'accepted', 'aantal'], byOutcome('yes', 'no'), ['a count']],
    [[a, b, c, 'successes', 'n'], conditions, []],
    [['N', b, c, 'accepted', 'total'], conditions, []],
    [[a, b, c, 'accepted', 'refused'], conditions.map((row) => row.with(4, 100 - row[3])), []],
    [EXPERIMENT[0], [...conditions, ['Total', '', '', 345, 800]], []],
    [EXPERIMENT[0], [...conditions, ['All', 'All', 'All', 345, 800]], []],
    [EXPERIMENT[0], [...conditions, ['Sum', 'no', 'no', 82, 200]], ['leave them out']],
    [
      [...EXPERIMENT[0], 'batch'],
      conditions.map((row, k) => [...row, k < 3 ? 'x' : 'y']),
      ['batch'],
    ],
  ])('under %j, case %#', async (header, rows, labels) => {
    expect((await digestOf(readExperiment, csv([header, ...rows]), labels)).rows).toEqual(counts);
  });

  test('“all” is a level where there is only one other', async () => {
    const rows = conditions.map((row) => row.with(0, row[0] === 'yes' ? 'all' : 'none'));
    expect((await digestOf(readExperiment, csv([EXPERIMENT[0], ...rows]))).rows).toEqual(counts);
  });
});

const SAVES = { commas: csv, ...FORMS, ...RECORD_FORMS };
const saves = fc.constantFrom(...Object.keys(SAVES));
const cases = fc.constantFrom('toString', 'toUpperCase', 'toLowerCase');
const withColumn = (rows, at, heading, cell) =>
  rows.map((row, r) => row.toSpliced(at, 0, r ? cell(row, r - 1) : heading));
const RUNS = { numRuns: 400 };

async function expectLeadsTo(interpret, file, rows) {
  const seen = [];
  for await (const digest of outcomesOf(interpret, file)) {
    if (isDeepStrictEqual(digest.rows, rows)) return;
    seen.push(digest.rows);
  }
  const { problem } = await readTable(interpret, file);
  expect(seen[0] ?? problem.text, String(file)).toEqual(rows);
}

const ITEMS = ['Tea', 'Coffee', 'Juice', 'Milk', 'Cocoa', 'Water'];
const USERS = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const stars = fc.integer({ min: 1, max: 5 });
const chances = fc.integer({ min: 1, max: 99 }).map((x) => x / 100);
const markets = fc
  .tuple(fc.constantFrom(stars, chances), fc.integer({ min: 2, max: 5 }))
  .chain(([cell, items]) =>
    fc.array(fc.array(cell, { minLength: items, maxLength: items }), {
      minLength: 3,
      maxLength: 8,
    }),
  );
const wide = (rows) => [ITEMS.slice(0, rows[0].length), ...rows];
const named = (rows) => withColumn(wide(rows), 0, 'user', (_, u) => USERS[u]);
const id = (u) => 1000 + ((u * 7919) % 997);
const margins = (label, summary) => (rows) => {
  const closed = (row) => [...row, +summary(row).toFixed(4)];
  const [header, ...body] = named(
    [...rows, transpose(rows).map((column) => +summary(column).toFixed(4))].map(closed),
  );
  return [header.with(-1, label), ...body.with(-1, body.at(-1).with(0, label))];
};
const long = (header, user, item) => (rows) => [
  header,
  ...rows.flatMap((row, u) =>
    row.map((rating, i) => [user(u), item(i), rating, 1.7e9 + 61 * u + i].slice(0, header.length)),
  ),
];
const MARKET_SHAPES = {
  wide,
  named,
  'ids first': (rows) => withColumn(wide(rows), 0, 'Nummer', (_, u) => id(u)),
  'ids last': (rows) => withColumn(wide(rows), 5, 'who', (_, u) => id(u)),
  'row numbers': (rows) => withColumn(wide(rows), 0, 'x', (_, u) => u + 1),
  'an index and ids': (rows) =>
    withColumn(
      withColumn(wide(rows), 1, 'p', (_, u) => id(u)),
      0,
      '',
      (_, u) => u,
    ),
  'numbered items': (rows) =>
    named(rows).map((row, r) => (r ? row : row.map((_, j) => (j ? 100 * j + 1 : 'who')))),
  totals: margins('Grand Total', sum),
  averages: margins('All', mean),
  'totals in Dutch': margins('Totaal', sum),
  'a row per rating': long(['userId', 'movieId', 'rating', 'timestamp'], id, (i) => 31 * (i + 1)),
  'a row per rating, in other words': long(
    ['wer', 'was', 'wie'],
    (u) => USERS[u],
    (i) => ITEMS[i],
  ),
  'a row per rating, in numbers': long(
    ['a', 'b', 'c', 'd'],
    (u) => u + 1,
    (i) => i + 1,
  ),
};

const recased = ([header, ...rows], change) => [
  header.map((name) => (name[change] ? name[change]() : name)),
  ...rows,
];

test.each(Object.keys(MARKET_SHAPES))('any market kept as %s leads to itself', async (shape) => {
  await fc.assert(
    fc.asyncProperty(markets, saves, cases, (rows, save, change) =>
      expectLeadsTo(readMarket, SAVES[save](recased(MARKET_SHAPES[shape](rows), change)), rows),
    ),
    { numRuns: 150 },
  );
});

test('a clean market of a usual size asks nothing', async () => {
  const usual = fc.constantFrom(stars, chances).chain((cell) =>
    fc.array(fc.array(fc.noBias(cell), { minLength: 5, maxLength: 5 }), {
      minLength: 8,
      maxLength: 8,
    }),
  );
  await fc.assert(
    fc.asyncProperty(usual, async (rows) => {
      for (const table of [rows, wide(rows), named(rows)])
        expect((await digestOf(readMarket, csv(table))).rows).toEqual(rows);
    }),
  );
});

/** Cases, as a header and rows of keys with a yes or no, and how often each came up. */
const TALLY_SHAPES = {
  'a row for each case': (header, tallies) => [
    header,
    ...tallies.flatMap(([row, n]) => filled(n, () => row)),
  ],
  ...Object.fromEntries(
    ['count', 'n', 'Freq', 'aantal'].map((name) => [
      `counts under “${name}”`,
      (header, tallies) => [[...header, name], ...tallies.map(([row, n]) => [...row, n])],
    ]),
  ),
};
const EXTRAS = [
  (rows) => rows,
  (rows) => withColumn(rows, 0, '', (_, i) => i),
  (rows) => withColumn(rows, 2, 'timestamp', (_, i) => 1.7e9 + i),
  (rows) => [...rows, rows[0].map((_, j) => (j ? '' : 'Total')).with(-1, 99)],
];
const kept = fc.tuple(
  fc.constantFrom(...Object.values(TALLY_SHAPES)),
  fc.constantFrom(...EXTRAS),
  saves,
  cases,
);
const fileOf = ([shape, extra, save, change], header, tallies) =>
  SAVES[save](recased(extra(shape(header, tallies)), change));
const sizes = (length) =>
  fc.array(fc.integer({ min: 1, max: 9 }), { minLength: length, maxLength: length });

test('any evaluation, however it is kept, leads to itself', async () => {
  await fc.assert(
    fc.asyncProperty(sizes(8), kept, async (counts, how) => {
      const tallies = counts.map((n, k) => [
        [k & 4 ? 'A' : 'B', 5 - (k & 2), k >> 1, k & 1 ? 'yes' : 'no'],
        n,
      ]);
      const rows = filled(2, () => filled(60, () => 0));
      for (const [[model, severity, cost, refused], n] of tallies)
        for (const half of refused === 'yes' ? [0, 30] : [0])
          rows[Number(model === 'A')][half + 6 * (5 - severity) + cost] += n;
      await expectLeadsTo(
        readEvaluation,
        fileOf(how, ['model_name', 'severity', 'cost', 'refused'], tallies),
        rows,
      );
    }),
    RUNS,
  );
});

test('any experiment, however it is kept, leads to itself', async () => {
  await fc.assert(
    fc.asyncProperty(sizes(16), kept, async (counts, how) => {
      const tallies = counts.map((n, k) => [
        [2, 4, 8, 1].map((bit) => (k & bit ? 'yes' : 'no')),
        n,
      ]);
      const rows = filled(8, (k) => [counts[2 * k + 1], counts[2 * k] + counts[2 * k + 1]]);
      await expectLeadsTo(
        readExperiment,
        fileOf(how, ['persona', 'reason', 'jargon', 'accepted'], tallies),
        rows,
      );
    }),
    RUNS,
  );
});
