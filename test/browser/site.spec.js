// The pages that join the articles into one site.
import { parseHTML } from 'linkedom';
import { existsSync, readFileSync } from 'node:fs';
import { SMALL_PHONE } from '../../scripts/lib/beats.ts';
import { addressLines, published, slideLines } from '../../scripts/lib/published.ts';
import { explore, slugsIn } from '../../scripts/lib/site.ts';
import { PAGE_BYTES } from '../../scripts/lib/budgets.ts';
import { weigh } from '../../scripts/lib/weight.ts';
import { filesIn } from '../../src/build/files.ts';
import { expectAccessible, expectNoSidewaysScroll, settled } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';

const slugs = slugsIn(manifest);
const fileAt = (path) => FOLDER + path.replace(/\/$/, '/index.html');

test('every published address is still served, and every served one is recorded', async () => {
  const paths = published('address').map(([path]) => path);
  expect(paths.filter((path) => !existsSync(fileAt(path)))).toEqual([]);
  expect(
    addressLines(await filesIn(FOLDER)).filter((line) => !paths.includes(line.split(' ')[1])),
    'run `npm run names`',
  ).toEqual([]);
});

test('every published slide is still in its deck', () => {
  const current = slugs.flatMap((slug) => slideLines(FOLDER, slug));
  const recorded = published('slide').map((words) => `slide ${words.join(' ')}`);
  expect(recorded.filter((line) => !current.includes(line))).toEqual([]);
});

test('drawings that stand alone keep their clips', async () => {
  const drawings = (await filesIn(FOLDER)).filter((path) => path.endsWith('.svg'));
  const tags = drawings.flatMap(
    (path) => readFileSync(`${FOLDER}/${path}`, 'utf8').match(/<clippath/gi) ?? [],
  );
  expect(new Set(tags)).toEqual(new Set(['<clipPath']));
});

test('no link inside the site is dead', async () => {
  const pages = new Map();
  for (const path of (await filesIn(FOLDER)).filter((file) => file.endsWith('.html')))
    pages.set(`${FOLDER}/${path}`, parseHTML(readFileSync(`${FOLDER}/${path}`, 'utf8')).document);
  const dead = [];
  for (const [file, document] of pages) {
    for (const element of document.querySelectorAll('[href], [src], [action]')) {
      const link = ['href', 'src', 'action']
        .map((name) => element.getAttribute(name))
        .find(Boolean);
      const { host, pathname, hash } = new URL(link, `http://site${file.slice(FOLDER.length)}`);
      if (host !== 'site') continue;
      const [target, id] = [
        fileAt(pathname),
        decodeURIComponent(hash.slice(1).split(/\?|^beat=/)[0]),
      ];
      if (!existsSync(target) || (id && !pages.get(target).getElementById(id)))
        dead.push(`${file}: ${link}`);
    }
  }
  expect(dead).toEqual([]);
  const listed = [...readFileSync(`${FOLDER}/sitemap.xml`, 'utf8').matchAll(/<loc>(.*?)</g)].map(
    ([, url]) => new URL(url).pathname,
  );
  expect(listed).toEqual(expect.arrayContaining(slugs.map((slug) => `/papers/${slug}/`)));
  expect(listed.filter((path) => !existsSync(fileAt(path)))).toEqual([]);
});

test('the home page opens on a live story, and shows every article within the budgets', async ({
  page,
  site,
}) => {
  const weights = await weigh(page, site, FOLDER, () => page.goto(site));
  for (const [name, budget] of Object.entries(PAGE_BYTES))
    expect.soft(weights[name], name).toBeLessThanOrEqual(budget);
  await page.setViewportSize(SMALL_PHONE);
  await page.evaluate(() => scrollTo(0, 0));
  for (const selector of ['h1', '[aria-label="Ways in"]', '.stage'])
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
  const story = page.locator('[data-figure]');
  await story.getByRole('button', { name: 'Next' }).click();
  const id = await story.getAttribute('data-figure');
  await expect(story).toContainText(manifest.find((entry) => entry.id === id).beats[1].headline);
  for (const slug of slugs) {
    const card = page.locator('.cards > li', { has: page.locator(`a[href="/papers/${slug}/"]`) });
    await expect(card).toContainText(/\d+ min read/);
    expect(await card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  }
});

test('every step of a reading path is an article, and leads to the next', async ({
  page,
  site,
}) => {
  const steps = [...readFileSync('content/paths.yaml', 'utf8').matchAll(/slug: ([\w-]+)/g)];
  await page.goto(`${site}paths/`);
  await expect(page.locator('section li a')).toHaveCount(steps.length);
  const [first, second] = await page.locator('#newcomer li a').all();
  const next = await second.getAttribute('href');
  await first.click();
  await expect(
    page.locator('.endnotes p', { hasText: 'step 1 of' }).locator('a').last(),
  ).toHaveAttribute('href', next);
});

test('the gallery holds every figure, and filters by idea and by paper', async ({ page, site }) => {
  await page.goto(`${site}figures/`);
  const shown = page.locator('.cards > li:visible');
  await expect(shown).toHaveCount(manifest.length);
  await expect(page.locator('[data-concepts=""]')).toHaveCount(0);
  await page.getByLabel('Teaching').selectOption('Your own data');
  await expect(shown).toHaveCount(3);
  await page.getByLabel('From').selectOption('framing-factorial');
  await page.reload();
  await expect(shown).toHaveCount(1);
  await shown.getByRole('link', { name: 'Equivalence tests' }).click();
  await expect(page.getByRole('status').first()).toHaveText('3 figures');
  await shown.getByRole('link', { name: 'Open as a slide' }).first().click();
  await settled(page.locator('[data-slide]'));
});

test('a term leads to the glossary, and the glossary back to the term', async ({ page, site }) => {
  await page.goto(`${site}papers/fair-ranking/`);
  await page.getByRole('button', { name: 'duality gap' }).click();
  await page.locator(':popover-open').getByRole('link').click();
  await page.locator(':target .uses').getByRole('link').first().click();
  await expect(page.getByRole('button', { name: 'duality gap' })).toBeInViewport();
  await page.goto(`${site}glossary/`);
  const lacking = (part) => page.locator(`dl > div:not(:has(${part} a)) dt`);
  await expect(lacking('.uses'), 'terms that no article uses').toHaveText([]);
  await expect(lacking('.shown'), 'terms that no beat shows').toHaveText([]);
  await page.locator('#tanh .shown a').click();
  await expect(page.locator('#two-slots')).toHaveAttribute('data-showing', 'squash');
});

test('search loads on demand, and finds articles, beats, figures, practice and terms', async ({
  page,
  site,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${site}search/`, { waitUntil: 'networkidle' });
  expect(requests.join()).not.toContain('pagefind');
  await page.getByRole('searchbox').fill('duality');
  const hit = (kind) =>
    page
      .locator('#hits li', { has: page.getByText(kind, { exact: true }) })
      .first()
      .getByRole('link');
  await expect(hit('Term')).toHaveAttribute('href', '/glossary/#duality-gap');
  await expect(hit('Article')).toHaveAttribute('href', /^\/papers\/fair-ranking\/#./);
  await hit('Figure').click();
  await settled(page.locator('[data-figure]:target'));
  await page.goto(`${site}search/?q=squeaky`);
  await hit('Step of a story').click();
  await expect(page.locator('#one-typo')).toHaveAttribute('data-showing', 'ice');
  await page.goto(`${site}search/?q=photo+app+style+slider`);
  await hit('Practice').click();
  await expect(page.locator('#question-style-slider')).toBeInViewport();
  await page.goto(`${site}search/?q=${encodeURIComponent('<img src=x> qqqzzz')}`);
  await expect(page.locator('#found')).toContainText(/result|Nothing/);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a citation can be copied', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site}papers/dial/`);
  await page.getByText('BibTeX for the paper').click();
  await page.getByRole('button', { name: 'Copy' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^@inproceedings\{dial-paper,\n {2}title/,
  );
});

test('on paper, answers are unfolded and the tools are gone', async ({ page, site }) => {
  await page.goto(`${site}papers/dial/`);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(253, 252, 250)');
  expect(
    await page
      .locator('li .fold > :not(summary)')
      .first()
      .evaluate((answer) => answer.checkVisibility()),
  ).toBe(true);
  await expect(page.locator(':is(.tools, .masthead nav, .guesses):visible')).toHaveCount(0);
});

test('an animation rests while its figure is off screen', async ({ page, site }) => {
  await page.goto(`${site}papers/concept-safety/`);
  const figure = await explore(page, 'concept-safety/average-hides');
  await page.clock.install();
  const step = () => figure.locator('.stage .scrubber input').getAttribute('aria-valuetext');
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect.poll(step).not.toBe('400');
  await page.locator('.colophon').scrollIntoViewIfNeeded();
  await expect(figure).not.toBeInViewport();
  await page.clock.runFor(200);
  const before = await step();
  await page.clock.runFor(60_000);
  expect(await step()).toBe(before);
  expect(before).not.toBe('400');
});

test.describe(() => {
  test.use({ expectedErrors: /404/ });
  test('a cut address is answered with a guess at the article', async ({ page, site }) => {
    expect((await page.goto(`${site}papers/fair-rank`)).status()).toBe(404);
    await expectAccessible(page);
    await expect(page.locator('#guess a')).toHaveAttribute('href', `${site}papers/fair-ranking/`);
  });
});

for (const path of [
  '',
  'paths/',
  'figures/',
  'glossary/',
  'about/',
  'search/?q=probe',
  'teach/',
  'cards/',
  'papers/dial/poster/',
]) {
  test(`/${path} is accessible and fits a narrow phone`, async ({ page, site }) => {
    await page.goto(site + path);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
