// A reader's own table, in a real page.
import { csvParseRows } from 'd3-dsv';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ready } from '../../scripts/lib/site.ts';
import {
  csv,
  EVALUATION,
  EXPERIMENT,
  FORMS,
  MARKET,
  RECORD_FORMS,
  WORKBOOK,
  xlsx,
} from '../tables.js';
import { expectAccessible, expectSameReadouts, readouts, settled } from './support/figure.js';
import { expect, FOLDER, test } from './support/fixtures.js';
import { download, openShare } from './support/hosts.js';
import { labelFaults } from '../../scripts/lib/labels.ts';
import { JUNK } from './support/states.js';

const YOUR_MARKET = 'fair-ranking/your-market';
const CASES = [
  { id: YOUR_MARKET, rows: MARKET, name: 'Café', expected: { utility: 2.1151 } },
  {
    id: 'expected-harm/your-evaluation',
    rows: EVALUATION,
    name: 'Modèle A',
    expected: { 'expected-harm': 52.03125, 'attack-success': 0.5 },
  },
  {
    id: 'framing-factorial/your-experiment',
    rows: EXPERIMENT,
    name: 'Rôle',
    expected: { 'odds-ratio-1': 6.5126, 'se-3': 0.159313 },
  },
];

async function choose(figure, buffer, name = 'mine.csv') {
  await figure.locator('[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
  await settled(figure);
}

async function expectReadouts(figure, expected) {
  await settled(figure);
  const shown = await readouts(figure);
  for (const [name, value] of Object.entries(expected)) expect(shown[name]).toBeCloseTo(value, 3);
}

/** Sends a drop or a paste that holds this text, as a file or as cells. */
async function hand(figure, type, content) {
  await figure.locator('textarea').evaluate(
    (box, [type, content]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([content], 'dropped.csv'));
      else data.setData('text/plain', content);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      box.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
    },
    [type, String(content)],
  );
}

const open = async (page, site, id) => {
  await page.goto(`${site}papers/${id.replace('/', '/#')}`);
  return ready(page, id);
};

const ratings = (users, items) =>
  csv(
    Array.from({ length: users }, (_, u) =>
      Array.from({ length: items }, (_, i) => 1.5 + (((u * u + 1) * (i + 3)) % 7)),
    ),
  );

for (const { id, rows, name, expected } of CASES) {
  test.describe(id, () => {
    test('takes a chosen, dropped or pasted table, offline and from disk', async ({
      page,
      context,
    }) => {
      await context.setOffline(true);
      await page.goto(pathToFileURL(resolve(`${FOLDER}/embed/${id}/index.html`)).href);
      const figure = await ready(page, id);
      const atRest = await readouts(figure);
      const ways = [
        () => choose(figure, FORMS['UTF-16'](rows)),
        () => choose(figure, FORMS['Windows-1252'](rows)),
        () => choose(figure, FORMS['a workbook with a title'](rows), 'mine.xlsx'),
        () => choose(figure, RECORD_FORMS['JSON lines'](rows), 'mine.jsonl'),
        () => hand(figure, 'drop', FORMS['semicolons and decimal commas'](rows)),
        () => hand(figure, 'paste', FORMS.tabs(rows)),
        () => figure.locator('textarea').fill(String(csv(rows))),
      ];
      for (const way of ways) {
        await figure.getByRole('button', { name: 'Reset' }).click();
        await way();
        await expect(figure.locator('.own')).toContainText(`${rows.length - 1} rows`);
        await expectReadouts(figure, expected);
      }
      await figure.getByRole('button', { name: 'Reset' }).click();
      await figure.getByRole('button', { name: 'Back to Pasted cells' }).click();
      await expectReadouts(figure, expected);

      await choose(figure, readFileSync(await download(figure.locator('.own'), 'Example')));
      expectSameReadouts(await readouts(figure), atRest);
    });

    test('keeps the last good result through bad input, and shares it', async ({ page, site }) => {
      const figure = await open(page, site, id);
      await choose(figure, csv(rows));
      const faults = [
        [csv(rows.with(2, rows[2].with(2, ''))), 'mine.csv: Row 3, column 3'],
        [WORKBOOK, 'Save As'],
        [Buffer.alloc(11e6, '1'), 'the limit is 10 MB'],
      ];
      for (const [content, message] of faults) {
        await choose(figure, content);
        await expect(figure.getByRole('alert')).toContainText(message);
        await expectReadouts(figure, expected);
      }
      await page.goto(page.url().replace(/papers\/(.*)\/#([\w-]+)\?/, 'embed/$1/$2/#'));
      await expectReadouts(await ready(page, id), expected);
      const link = await (await openShare(figure)).locator('[data-qr]').getAttribute('data-qr');
      expect(link).not.toContain('private');
      await page.goto(link);
      await expectReadouts(await ready(page, id), expected);
    });

    test('keeps names as text in the page, the drawing and the results', async ({ page, site }) => {
      await page.goto(`${site}embed/${id}/`);
      const figure = await ready(page, id);
      const hostile = `=1+${JUNK}`;
      await choose(
        figure,
        csv(rows.map((row) => row.map((cell) => (cell === name ? hostile : cell)))),
      );
      await figure.getByText('Data table').click();
      await expect(figure.locator('.data')).toContainText(hostile);
      await expect(figure.locator('img')).toHaveCount(0);
      expect(await figure.evaluate(labelFaults, 12)).toEqual([]);
      await expectAccessible(page);
      const results = readFileSync(await download(figure.locator('.own'), 'Results'), 'utf8');
      expect(csvParseRows(results).flat()).toContain(`'${hostile}`);
      const drawing = readFileSync(await download(await openShare(figure), 'Drawing'), 'utf8');
      expect(drawing).not.toContain('<img');
    });
  });
}

test('a doubt is asked, a role can be changed, and the link keeps both', async ({ page, site }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('.reader') && fetched.push(request));
  await page.setViewportSize({ width: 320, height: 640 });
  const figure = await open(page, site, YOUR_MARKET);
  const atRest = await readouts(figure);
  expect(fetched).toEqual([]);
  const expectSound = async () => {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };

  const rows = MARKET.map((row, r) => [
    r ? 1000 + 7 * r : 'Kunde',
    ...row.slice(1),
    r ? 0.5 : 'Tailor',
  ]);
  await choose(figure, xlsx({ Notes: [['Read me']], Ratings: [['May'], ...rows] }), 'mine.xlsx');
  const alert = figure.getByRole('alert');
  await alert.getByRole('button', { name: 'Ratings' }).click();
  await expect(alert).toContainText('column 1 (“Kunde”)');
  expectSameReadouts(await readouts(figure), atRest);
  await expectSound();

  await alert.getByRole('button', { name: 'Ids' }).click();
  await expect(alert).toHaveCount(0);
  await expect(figure.locator('.understood')).toContainText('Left out, above the table: May');
  await expect(figure.getByLabel('Role of column 1')).toHaveValue('name');
  await figure.getByLabel('Role of column 4').selectOption('ignored');
  await expect(figure.locator('.own')).toContainText('Ignored: “Tailor”');
  await expectReadouts(figure, CASES[0].expected);
  await expectSound();
  const link = await (await openShare(figure)).locator('[data-qr]').getAttribute('data-qr');
  await page.keyboard.press('Escape');
  await figure.getByRole('button', { name: 'Undo my choices' }).click();
  await expect(alert).toContainText('Which sheet');

  await page.goto('about:blank');
  await page.goto(link);
  await expectReadouts(await ready(page, YOUR_MARKET), CASES[0].expected);
});

// The library unpacks a large sheet in a worker of its own.
test('a large workbook is read in a strict sandbox', async ({ page, site }) => {
  const { id, rows, expected } = CASES[1];
  await page.goto(`${site}about/`);
  await page.setContent(`<iframe sandbox="allow-scripts" src="${site}embed/${id}/" height="900">`);
  const figure = page.frameLocator('iframe').locator('[data-figure][data-state="ready"]');
  await figure.waitFor();
  const many = Array.from({ length: 1000 }, () => rows.slice(1)).flat();
  await choose(figure, xlsx({ Data: [rows[0], ...many] }), 'mine.xlsx');
  await expect(figure.locator('.own')).toContainText('4,000 requests');
  await expectReadouts(figure, expected);
});

test('a long solve can be cancelled, and a large table is left out of the link', async ({
  page,
  site,
}) => {
  const figure = await open(page, site, YOUR_MARKET);
  const atRest = await readouts(figure);
  const buffer = ratings(2000, 100);
  await figure
    .locator('[type=file]')
    .setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer });
  await expect(figure.locator('.own')).toContainText('2,000 users and 100 items');
  await figure.getByRole('button', { name: 'Cancel' }).click();
  await settled(figure);
  expectSameReadouts(await readouts(figure), atRest);
  await expect(figure.locator('.own')).toContainText('Showing an example');
  await expect(figure.getByRole('alert')).toContainText('Cancelled');

  await choose(figure, ratings(200, 12));
  expect((await readouts(figure)).gap).toBeLessThanOrEqual(1e-5);
  const deck = csvParseRows(
    readFileSync(await download(figure.locator('.own'), 'Price deck'), 'utf8'),
  );
  expect(deck[0]).toHaveLength(13);
  expect(deck.slice(1).reduce((total, [share]) => total + Number(share), 0)).toBeCloseTo(1, 9);
  await figure.getByRole('button', { name: 'Reset' }).click();
  await figure.getByRole('button', { name: 'Back to mine.csv' }).click();
  await figure
    .locator('[type=file]')
    .setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer });
  await expect(figure.locator('.own')).toContainText('2,000 users');
  await figure.getByRole('button', { name: 'Cancel' }).click();
  await expect(figure.locator('.own')).toContainText('mine.csv: 200 rows');
  const dialog = await openShare(figure);
  await expect(dialog).toContainText('the link leaves it out');
  const link = await dialog.locator('[data-qr]').getAttribute('data-qr');
  await page.goto('about:blank');
  await page.goto(link);
  await expect((await ready(page, YOUR_MARKET)).getByRole('alert')).toContainText(
    'leaves out its table',
  );
});

test('a figure stays busy while a file is read, though its view changes', async ({
  page,
  site,
}) => {
  const { id, rows, expected } = CASES[1];
  const figure = await open(page, site, id);
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const slowDisk = new Promise((resolve) => (window.finishReading = resolve));
    File.prototype.arrayBuffer = function () {
      return slowDisk.then(() => arrayBuffer.call(this));
    };
  });
  const load = () =>
    figure
      .locator('[type=file]')
      .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: csv(rows) });
  await load();
  await figure.getByRole('button', { name: 'Cancel' }).click();
  await settled(figure);

  await load();
  const slider = figure.getByRole('slider').first();
  const before = await slider.getAttribute('aria-valuetext');
  await slider.press('ArrowLeft');
  await expect(slider).not.toHaveAttribute('aria-valuetext', before);
  await expect(figure).toHaveAttribute('data-state', 'busy');
  await slider.press('ArrowRight');
  await page.evaluate(() => window.finishReading());
  await expectReadouts(figure, expected);
});

test('a link too long for a code is still offered, and still makes a slide', async ({
  page,
  site,
}) => {
  const figure = await open(page, site, YOUR_MARKET);
  await choose(figure, ratings(70, 10));
  const dialog = await openShare(figure);
  await expect(dialog).toContainText('too long for a QR code');
  expect(readFileSync(await download(dialog, 'Slide image')).length).toBeGreaterThan(10_000);
});
