// Ready-made decks, the builder and their exports.
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { SMALL_LAPTOP } from '../../scripts/lib/beats.ts';
import { serve } from '../../scripts/lib/server.ts';
import { explore, slugsIn } from '../../scripts/lib/site.ts';
import { readLecture, writeLecture } from '../../src/lecture/link.ts';
import { MARKUP, VERSION_1 } from '../lectures.js';
import { scan } from './support/codes.js';
import { expectAccessible, expectNoSidewaysScroll, readouts, settled } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { download, openShare } from './support/hosts.js';

test.use({ viewport: SMALL_LAPTOP, reducedMotion: 'reduce' });

const current = (page) => page.locator('section.present');
const live = (page) => page.frameLocator('.live .shown').locator('[data-figure]');
const titles = (page) =>
  page.getByLabel(/^Title of slide/).evaluateAll((all) => all.map(({ value }) => value));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const beatsOf = (id) => manifest.find((entry) => entry.id === id).beats;
const rows = (page) => page.getByRole('list', { name: 'Slides' }).getByRole('listitem');

test('every paper’s deck has each beat and prediction of its article, with notes', () => {
  for (const slug of slugsIn(manifest)) {
    const [article, page] = ['', 'slides/'].map((path) =>
      readFileSync(`${FOLDER}/papers/${slug}/${path}index.html`, 'utf8'),
    );
    const { slides } = JSON.parse(/id="deck">(.*?)<\/script>/s.exec(page)[1]);
    const refs = slides.filter(({ spare }) => !spare).map(({ ref }) => ref);
    expect(article).toContain(`/papers/${slug}/slides/`);
    expect(new Set(refs).size).toBe(refs.length);
    expect(refs.filter((ref) => ref.includes('?beat='))).toEqual(
      expect.arrayContaining(
        [...article.matchAll(/data-beat="(.+?)\/(.+?)"/g)].map(
          ([, figure, beat]) => `${slug}/${figure}?beat=${beat}`,
        ),
      ),
    );
    expect(refs.filter((ref) => ref.includes('?predict=')).length, slug).toBeGreaterThanOrEqual(2);
    for (const { ref, title, notes, points, figure, still } of slides) {
      expect(title && notes && (figure ?? still ?? points[0]), ref).toBeTruthy();
      expect(notes, ref).not.toMatch(/\\[a-z]+|undefined|<\w/);
    }
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load/ });
  test('a ready-made deck presents, with an overview and notes, and then opens offline', async ({
    page,
  }) => {
    const { server, url } = await serve(FOLDER);
    await page.goto(`${url}papers/dial/slides/#one-typo?beat=typo`);
    await expect(live(page)).toHaveAttribute('data-showing', 'typo');
    await page.keyboard.press('PageDown');
    await expect(current(page)).toContainText('C. Neither');
    await expect(current(page)).not.toContainText('Answer');
    // The figure can be touched, and the clicker still moves the deck.
    await live(page).locator('.handle').first().press('ArrowLeft');
    await page.keyboard.press('PageDown');
    await expect(live(page)).toHaveAttribute('data-showing', 'ice');
    await expect(current(page)).toContainText('Answer');
    await expect(page).toHaveURL(/#one-typo\?beat=ice$/);

    const [presenter] = await Promise.all([page.waitForEvent('popup'), press(page, 'Presenter')]);
    await expect(presenter.locator('.notes')).toContainText('Ice, for a squeaky door!');
    await presenter.keyboard.press('PageDown');
    await expect(live(page)).toHaveAttribute('data-showing', 'nudge');
    await press(page, 'Overview');
    await page.getByRole('dialog').getByRole('button').last().click();
    await expect(presenter.locator('.next')).toHaveText('The end.');
    expect(await scan(await current(page).locator('img').screenshot())).toBe(`${url}papers/dial/`);

    await page.locator('[data-saved]').waitFor();
    server.close().closeAllConnections();
    await page.goto('about:blank');
    await page.goto(`${url}papers/dial/slides/#cruise-control?beat=late`);
    await expect(live(page)).toHaveAttribute('data-showing', 'late');
  });
});

test('five figures from three papers take seven steps, and their link presents in another profile', async ({
  browser,
  context,
  page,
  site,
}) => {
  const ids = [
    'dial/one-typo',
    'dial/two-slots',
    'expected-harm/tail-risk',
    'expected-harm/your-evaluation',
    'fair-ranking/price-deck',
  ];
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site}lecture/`);
  for (const id of ids)
    await page.locator(`[data-offer="${id}"]`).getByRole('button', { name: 'Add story' }).click();
  await expect.poll(async () => (await titles(page)).at(-1)).toBe(beatsOf(ids[4]).at(-1).headline);
  await press(page, 'Copy link');
  await expect(page.getByText('Copied')).toBeVisible();

  const other = await browser.newPage({ viewport: SMALL_LAPTOP, reducedMotion: 'reduce' });
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await other.locator('[data-deck]').waitFor();
  const shown = await titles(page);
  expect(shown).toEqual(
    expect.arrayContaining(ids.flatMap(beatsOf).map(({ headline }) => headline)),
  );
  for (const title of shown) {
    await expect(current(other).getByRole('heading')).toHaveText(title);
    await other.keyboard.press('PageDown');
  }
  await other.keyboard.press('PageUp');
  await expect(live(other)).toHaveAttribute('data-showing', beatsOf(ids[4]).at(-2).name);
});

test('the builder reorders by keys and pointer, undoes, keeps its draft, and takes a figure from Share', async ({
  context,
  page,
  site,
}) => {
  await page.goto(`${site}lecture/`);
  for (const title of 'abc') {
    await press(page, 'Add text slide');
    await page.keyboard.type(title + title);
  }
  const grip = (number) => page.getByRole('button', { name: `Reorder slide ${number},` });
  await grip(1).press('ArrowDown');
  await expect(grip(2)).toBeFocused();
  expect(await titles(page)).toEqual(['bb', 'aa', 'cc']);
  await grip(2).dragTo(rows(page).first(), { targetPosition: { x: 20, y: 4 } });
  await page.getByRole('button', { name: 'Remove slide 3' }).click();
  expect(await titles(page)).toEqual(['aa', 'bb']);
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect(await titles(page)).toEqual(['bb', 'aa', 'cc']);

  const article = await context.newPage();
  await article.goto(`${site}papers/dial/`);
  const figure = await explore(article, 'dial/residual-saturation');
  await figure.locator('[data-preset="typo"]').click();
  await settled(figure);
  const adding = (await openShare(figure)).getByRole('link', { name: 'Add to lecture' });
  const [builder] = await Promise.all([context.waitForEvent('page'), adding.click()]);
  for (const tab of [builder, page]) await expect(rows(tab)).toHaveCount(4);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await builder.getByRole('link', { name: 'Present' }).click();
  await builder.locator('[data-deck]').waitFor();
  await builder.keyboard.press('End');
  await settled(live(builder));
  expect(await readouts(live(builder))).toEqual(await readouts(figure));
});

test('no link, cut, too long or another’s, overwrites the draft', async ({ page, site }) => {
  const reopen = async (fragment) => {
    await page.goto('about:blank');
    await page.goto(`${site}lecture/${fragment}`);
  };
  await reopen(`#${writeLecture({ title: '', items: Array(199).fill({ title: 'mine' }) })}`);
  await page
    .locator('[data-offer="dial/one-typo"]')
    .getByRole('button', { name: 'Add story' })
    .click();
  await expect(page.locator('.news')).toContainText('at most 200 slides');
  await reopen(`#${VERSION_1.slice(0, -20)}`);
  await expect(page.locator('.news').getByRole('alert')).toContainText('cut short');
  await reopen(`#${VERSION_1}`);
  await expect(rows(page)).toHaveCount(6);
  await reopen('');
  await expect(rows(page)).toHaveCount(199);
  await reopen(`slides/#${VERSION_1.slice(0, -20)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test.describe('a version 1 lecture, with markup for words and an unknown figure', () => {
  const { items } = readLecture(VERSION_1);
  const added = [{ title: MARKUP, text: MARKUP, notes: MARKUP }, { ref: 'dial/gone?beat=x' }];
  const link = writeLecture({ title: MARKUP, items: [...items, ...added] });

  test('presents from one file on disk, with live figures and no network', async ({
    context,
    page,
    site,
  }) => {
    await page.goto(`${site}lecture/slides/#${link}`);
    const file = await download(page.getByRole('navigation'), 'Offline file');
    await expectAccessible(page);
    await context.setOffline(true);
    await page.goto(`${pathToFileURL(file)}#slide=4`);
    await expect(live(page)).toHaveAttribute('data-showing', 'ice');
    await page.keyboard.press('PageDown');
    // Seed 2 is not shipped, so this trains in a worker.
    await expect(live(page)).toContainText('c = 30');
    await settled(live(page));
    await page.keyboard.press('End');
    await expect(page.locator('.slides h2').filter({ hasText: 'missing' })).toHaveCount(1);
    await page.keyboard.press('PageUp');
    await expect(current(page).locator('h2, li')).toHaveText([MARKUP, MARKUP]);
    await expect(page).toHaveTitle(MARKUP);
  });

  test('becomes a PowerPoint file, three sources, and a page for each slide', async ({
    page,
    site,
  }) => {
    await page.goto(`${site}lecture/#${link}`);
    const unzipped = async (name) =>
      unzipSync(readFileSync(await download(page.getByRole('group', { name: 'Download' }), name)));
    const pptx = await unzipped('PowerPoint');
    const xml = (path) => strFromU8(pptx[`ppt/${path}`]);
    const parts = Object.keys(pptx).filter((path) => /\.(xml|rels)$/.test(path));
    const texts = await page.evaluate(
      (files) =>
        files.map((file) => {
          const parsed = new DOMParser().parseFromString(file, 'text/xml');
          return parsed.querySelector('parsererror') ? null : parsed.documentElement.textContent;
        }),
      parts.map((path) => strFromU8(pptx[path])),
    );
    expect(
      parts.filter((_, i) => texts[i] === null),
      'malformed',
    ).toEqual([]);
    for (const part of ['slides/slide7', 'notesSlides/notesSlide7'])
      expect(texts[parts.indexOf(`ppt/${part}.xml`)]).toContain(MARKUP);
    for (const piece of ['type="title"', 'Ice!', 'Simulated', 'CC BY 4.0', 'C. Neither', 'descr="'])
      expect(xml('slides/slide4.xml')).toContain(piece);
    expect(xml('slides/_rels/slide4.xml.rels')).toContain(
      `${site}papers/dial/#one-typo?v2&amp;beat=ice`,
    );
    const pictures = Object.keys(pptx).filter((path) => path.endsWith('.png'));
    expect(pictures).toHaveLength(4);
    for (const path of pictures) {
      expect((await sharp(pptx[path]).metadata()).width).toBeGreaterThan(1100);
      expect((await sharp(pptx[path]).stats()).channels[0].stdev).toBeGreaterThan(15);
    }

    for (const tool of ['Quarto', 'Slidev', 'Marp']) {
      const files = await unzipped(tool);
      const source = strFromU8(files['slides.md'] ?? files['slides.qmd']);
      expect(source.match(/^## /gm)).toHaveLength(8);
      expect(Object.keys(files).slice(1)).toEqual(source.match(/pictures\/\d+\.png/g) ?? []);
    }

    await page.evaluate(() => (window.print = () => (document.body.dataset.printed = '')));
    await press(page, 'PDF');
    await page.locator('[data-printed]').waitFor();
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/Type\s*\/Page\b/g)).toHaveLength(8);
  });
});
