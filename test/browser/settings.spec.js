// What a reader may have asked of their browser: large type, other colours, reader mode.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { paragraphOf, readBeat, SMALL_PHONE } from '../../scripts/lib/beats.ts';
import { explore, ready } from '../../scripts/lib/site.ts';
import { scan } from './support/codes.js';
import { expect, manifest, test } from './support/fixtures.js';
import { openShare } from './support/hosts.js';

const [OPENING, ID] = ['dial/one-typo', 'dial/residual-saturation'];
const library = (file) => readFileSync(`node_modules/${file}`, 'utf8');

test.describe('large type', () => {
  test.use({ viewport: SMALL_PHONE });

  async function setDefaultSize(page, standard) {
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard, fixed: standard } });
  }
  const sizes = (page) =>
    page
      .locator('main :is(p, li, dd, figcaption, summary):not(.stage *, .readouts *)')
      .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));

  const PAGES = ['', 'papers/dial/', `embed/${ID}/`, 'figures/', 'glossary/', 'paths/'];
  for (const path of [...PAGES, 'teach/', 'about/', 'search/'])
    test(`/${path} follows the setting, and does not overflow`, async ({ page, site }) => {
      await page.goto(site + path);
      const usual = await sizes(page);
      await setDefaultSize(page, 32);
      await page.reload();
      const growth = (await sizes(page)).map((size, i) => size / usual[i]);
      expect(Math.min(...growth)).toBeGreaterThan(1.9);
      const width = () => page.evaluate(() => document.documentElement.scrollWidth);
      expect(await width()).toBeLessThanOrEqual(SMALL_PHONE.width);
      if (path !== 'papers/dial/') return;
      for (const { id } of manifest.filter(({ id }) => id.startsWith('dial/')))
        await explore(page, id);
      expect(await width()).toBeLessThanOrEqual(SMALL_PHONE.width);
    });

  test('the stage gives way to six lines of a beat, upright or turned', async ({ page, site }) => {
    await setDefaultSize(page, 32);
    await page.goto(`${site}papers/dial/`);
    const figure = await ready(page, OPENING);
    for (const viewport of [SMALL_PHONE, { width: 664, height: 390 }]) {
      await page.setViewportSize(viewport);
      for (const { name } of manifest.find(({ id }) => id === OPENING).beats) {
        await readBeat(page, OPENING, name);
        await expect(figure.getByRole('button', { name: 'Explore' })).toBeInViewport({ ratio: 1 });
        const lines = await paragraphOf(page, OPENING, name).evaluate(
          (beat) =>
            (innerHeight - beat.getBoundingClientRect().top) /
            parseFloat(getComputedStyle(beat).lineHeight),
        );
        expect(lines).toBeGreaterThan(6);
      }
      expect((await figure.locator('.stage .panel > svg').boundingBox()).height).toBeGreaterThan(
        200,
      );
    }
  });
});

/** From 0 for black to 255 for white. */
const lightnessOf = (colour) =>
  colour
    .match(/\d+/g)
    .slice(0, 3)
    .reduce((sum, channel) => sum + channel / 3, 0);
const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name);

for (const [colorScheme, theme] of [
  ['dark', 'light'],
  ['light', 'dark'],
])
  test(`forced ${colorScheme} colours win over ?theme=${theme}, and mark the preset`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    await page.goto(`${site}embed/${ID}/?theme=${theme}#preset=typo`);
    const figure = await ready(page, ID);
    const { dominant } = await sharp(await page.screenshot()).stats();
    const ground = (dominant.r + dominant.g + dominant.b) / 3;
    for (const mark of ['svg', 'svg .method', 'svg .baseline']) {
      const colour = await styleOf(figure.locator(mark).first(), 'color');
      expect(Math.abs(lightnessOf(colour) - ground), mark).toBeGreaterThan(120);
    }
    const [chosen, other] = [true, false].map((pressed) =>
      styleOf(figure.locator(`[data-preset][aria-pressed=${pressed}]`).first(), 'backgroundColor'),
    );
    expect(Math.abs(lightnessOf(await chosen) - lightnessOf(await other))).toBeGreaterThan(100);
  });

test('a code stays black on white under Dark Reader, forced colours and automatic darkening', async ({
  page,
  site,
}) => {
  const session = await page.context().newCDPSession(page);
  const RECOLOURINGS = [
    async () => {
      await page.evaluate(library('darkreader/darkreader.js'));
      await page.evaluate(() => window.DarkReader.enable({}));
      await expect(page.locator('html')).toHaveAttribute('data-darkreader-scheme', 'dark');
    },
    () => session.send('Emulation.setAutoDarkModeOverride', { enabled: true }),
    () => page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' }),
  ];
  for (const recolour of RECOLOURINGS)
    for (const path of [`embed/${ID}/`, 'papers/dial/poster/']) {
      await page.goto(site + path);
      if (path.startsWith('embed')) await openShare(await ready(page, ID));
      await recolour();
      const code = page.locator('[data-qr]');
      const picture = await code.screenshot();
      expect(await scan(picture)).toBe(await code.getAttribute('data-qr'));
      const { dominant, channels } = await sharp(picture).stats();
      expect(dominant.g).toBeGreaterThan(240);
      expect(channels[1].min).toBeLessThan(15);
    }
});

test('reader mode keeps sentences whole, and every drawing as a picture', async ({
  page,
  site,
}) => {
  await page.goto(`${site}papers/dial/`);
  await ready(page, OPENING);
  const drawings = await page.locator('.panel > svg:not([data-stage] > .stage *)').count();
  const sentences = await page
    .locator('.prose > p:has(.term):not(:has(.katex, .unseen))')
    .allInnerTexts();
  const definitions = await page.locator('.definition').allTextContents();
  const beats = await page.locator('.beat:not(:has(*))').allTextContents();
  const terms = await page
    .locator('.term')
    .evaluateAll((all) =>
      all.map((term) => term.textContent + (term.nextElementSibling.nextSibling?.data ?? '')),
    );
  await page.evaluate(
    `${library('@mozilla/readability/Readability.js')}; window.Reader = Readability`,
  );
  const { content, textContent } = await page.evaluate(() =>
    new window.Reader(document.cloneNode(true)).parse(),
  );
  for (const definition of definitions) expect(textContent).not.toContain(definition.slice(0, 50));
  expect(terms.length).toBeGreaterThan(2);
  for (const words of [...terms, ...sentences, ...beats]) expect(textContent).toContain(words);

  await page.setContent(content);
  await expect(page.locator('svg[role]')).toHaveCount(0);
  await expect(page.locator('img')).toHaveCount(drawings);
  for (const image of await page.locator('img').all()) {
    await image.scrollIntoViewIfNeeded();
    await image.evaluate((element) => element.decode());
  }
});
