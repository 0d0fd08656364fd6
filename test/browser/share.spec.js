import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { LAPTOP, ready, slugsIn } from '../../scripts/lib/site.ts';
import { scan } from './support/codes.js';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  readouts,
  settled,
} from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { download, hostPage, openShare } from './support/hosts.js';

const ID = 'dial/residual-saturation';
const STATE = 'c=30&seed=2&log=0';
const article = (site, state = STATE) => `${site}papers/dial/#residual-saturation?v2&${state}&0`;

test('the dialog loads on demand, and its link and code carry the current state', async ({
  page,
  site,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(article(site, 'c=30&seed=2'));
  const figure = await ready(page, ID);
  expect(requests.join()).not.toMatch(/share|qr/);

  const dialog = await openShare(figure);
  await expect(dialog.getByLabel('Link')).toHaveValue(article(site));
  expect(await scan(await dialog.locator('[data-qr]').screenshot())).toBe(article(site));
  await expect(dialog).toContainText('works only on this computer');
  await follow(figure, 'residual-saturation?c=-2');
  expect(await scan(await dialog.locator('[data-qr]').screenshot())).toBe(
    article(site, 'c=-2&seed=1&log=0'),
  );
  await expectAccessible(page);

  await page.setViewportSize(LAPTOP);
  await dialog.getByRole('button', { name: 'Fill the screen' }).click();
  expect((await dialog.locator('[data-qr]').boundingBox()).height).toBeGreaterThan(
    0.8 * LAPTOP.height,
  );
  expect(await scan(await page.screenshot())).toBe(article(site, 'c=-2&seed=1&log=0'));
  await page.keyboard.press('Escape');
  await expectNoSidewaysScroll(page);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(figure.getByRole('button', { name: 'Share' })).toBeFocused();
});

test('the link copies', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read']);
  await page.goto(article(site));
  const dialog = await openShare(await ready(page, ID));
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(article(site));
});

test('the slide image is 16:9 and its code opens the state; the SVG and CSV stand alone', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(article(site));
  const dialog = await openShare(await ready(page, ID));
  const png = readFileSync(await download(dialog, 'Slide image'));
  expect(await sharp(png).metadata()).toMatchObject({ width: 2560, height: 1440 });
  expect(await scan(png)).toBe(article(site));

  const svg = readFileSync(await download(dialog, 'Drawing'), 'utf8');
  expect(svg).toContain('c = 30');
  expect(svg).toContain('CC BY 4.0');
  expect(svg).toContain('rgb(0, 103, 165)');
  expect(svg).not.toMatch(/var\(|class=|<script/);
  expect((await sharp(Buffer.from(svg)).stats()).channels[0].min).toBeLessThan(50);

  const rows = readFileSync(await download(dialog, 'Data'), 'utf8')
    .trim()
    .split('\n');
  expect(rows[0]).toContain('Knob c,');
  expect(rows[1]).toMatch(/^-10000,0\.\d+,/);
});

test('an offline copy opens in its state from disk, retrains there, and copies itself again', async ({
  page,
  context,
  site,
}) => {
  await page.goto(article(site));
  const shown = await readouts(await ready(page, ID));
  const first = await download(await openShare(await ready(page, ID)), 'Offline copy');
  await context.setOffline(true);
  await page.goto(pathToFileURL(first).href);
  const figure = await ready(page, ID);
  expect(await readouts(figure)).toEqual(shown);

  await figure.getByRole('button', { name: 'New seed' }).click();
  await settled(figure);
  const retrained = await readouts(figure);
  expect(retrained).not.toEqual(shown);
  const dialog = await openShare(figure);
  await expect(dialog).toContainText('no public address');
  await expect(dialog.locator('[data-qr]')).toHaveCount(0);
  await page.goto(pathToFileURL(await download(dialog, 'Offline copy')).href);
  expect(await readouts(await ready(page, ID))).toEqual(retrained);
});

test('the HTML snippet shows the whole figure in its state, with no scrolling', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 800, height: 900 });
  await page.goto(article(site));
  const shown = await readouts(await ready(page, ID));
  const dialog = await openShare(await ready(page, ID));
  await hostPage(page, await dialog.getByLabel('Snippet').inputValue());
  const figure = page.frameLocator('iframe').locator('[data-figure]');
  await settled(figure);
  expect(await readouts(figure)).toEqual(shown);
  expect(await figure.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await expect(page.getByRole('link')).toHaveAttribute('href', article(site));
});

test('in a strict sandbox, Share still gives the link and the slide', async ({ page, site }) => {
  await hostPage(
    page,
    `<iframe sandbox="allow-scripts" width="380" height="800" src="${site}embed/${ID}/#${STATE}"></iframe>`,
  );
  const figure = page.frameLocator('iframe').locator('[data-figure]');
  await settled(figure);
  const dialog = await openShare(figure);
  await expect(dialog.getByLabel('Link')).toHaveValue(article(site));
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog.getByRole('status').first()).toHaveText(/Copied|selected/);
  await expect(dialog.getByRole('link', { name: 'own file' })).toHaveAttribute(
    'href',
    `${site}embed/${ID}/#v2&${STATE}&0`,
  );
});

for (const slug of slugsIn(manifest)) {
  test(`${slug} has a one-page handout that scans, and a social card`, async ({ page, site }) => {
    await page.setViewportSize(LAPTOP);
    await page.goto(`${site}papers/${slug}/poster/`);
    expect(await scan(await page.locator('[data-qr]').screenshot())).toBe(`${site}papers/${slug}/`);
    await expect(page.locator('main')).toContainText(`${site}papers/${slug}/`);
    expect(await page.locator('main').innerText(), 'a title keeps one ending').not.toMatch(
      /[?!]\.\s/,
    );
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
    }
    const html = readFileSync(`${FOLDER}/papers/${slug}/index.html`, 'utf8');
    const [, path] = /property="og:image" content="([^"]+)"/.exec(html);
    expect(await sharp(FOLDER + path).metadata()).toMatchObject({ width: 1200, height: 630 });
  });
}

test('every cut-out card scans to its article', async ({ page, site }) => {
  await page.goto(`${site}cards/`);
  const links = [];
  for (const code of await page.locator('[data-qr]').all())
    links.push(await scan(await code.screenshot()));
  expect(links.sort()).toEqual(
    slugsIn(manifest)
      .map((slug) => `${site}papers/${slug}/`)
      .sort(),
  );
});
