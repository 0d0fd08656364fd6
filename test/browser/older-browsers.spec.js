// The oldest browsers that we serve, and those before them. The articles' contract covers each figure.
import { globSync, readFileSync } from 'node:fs';
import { ready } from '../../scripts/lib/site.ts';
import { readouts, settled } from './support/figure.js';
import { expect, FOLDER, test } from './support/fixtures.js';
import { makeOld } from './support/older.js';

test('an embed and its worker compute the same there, and search and terms work', async ({
  page,
  context,
  site,
}) => {
  const id = 'dial/build-the-bound';
  const modern = await context.newPage();
  await makeOld(page);
  for (const one of [modern, page]) await one.goto(`${site}embed/${id}/#seed=5`);
  expect(await readouts(await ready(page, id))).toEqual(await readouts(await ready(modern, id)));

  await page.goto(`${site}search/?q=adapter`);
  await expect(page.locator('#found')).toContainText(/\d results/);
  await page.goto(`${site}papers/dial/`);
  await settled(page.locator('[data-figure]').first());
  await page.locator('.term').first().click();
  await expect(page).toHaveURL(/glossary\/#./);
});

test('no script or style is in a syntax that Safari 15.4 cannot parse', () => {
  const NEWER = /\(\?<[=!]|\bstatic ?\{|@media[^{]*(width|height|ratio) ?[<>]/;
  const files = globSync(`${FOLDER}/{_astro/*.js,sw.js,**/*.html}`);
  expect(files.length).toBeGreaterThan(20);
  expect(files.filter((file) => NEWER.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('an older browser keeps the stills, and is told that it is the cause', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => delete window.structuredClone);
  for (const path of ['papers/dial/', 'embed/dial/residual-saturation/']) {
    await page.goto(site + path, { waitUntil: 'networkidle' });
    for (const figure of await page.locator('[data-figure]').all()) {
      await expect(figure.getByRole('alert')).toHaveText(/browser is too old.*Safari 15\.4/);
      await expect(figure).toHaveAttribute('data-state', 'still');
      await expect(figure.locator('.panel:visible').first()).toBeVisible();
    }
  }
  await page.goto(`${site}about/`);
  await expect(page.locator('#browsers + p')).toContainText('Safari 15.4');
});
