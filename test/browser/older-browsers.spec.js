// The oldest browsers that we serve, and those before them, made by taking features away.
import { globSync, readFileSync } from 'node:fs';
import { ready, slugsIn } from '../../scripts/lib/site.ts';
import { readouts, settled } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { tour } from './support/tour.js';

/** Runs in a page or a worker. */
function asSafari15() {
  const arrays = 'toSorted toReversed toSpliced with findLast findLastIndex';
  const lacking = [
    [Array.prototype, arrays],
    [Object.getPrototypeOf(Int8Array).prototype, arrays],
    [Array, 'fromAsync'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Map.prototype, 'getOrInsert getOrInsertComputed'],
    [Set.prototype, 'union intersection difference symmetricDifference'],
    [Set.prototype, 'isSubsetOf isSupersetOf isDisjointFrom'],
    [Promise, 'withResolvers try'],
    [Math, 'sumPrecise'],
    [RegExp, 'escape'],
    [URL, 'parse canParse'],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].values())),
      'map filter take drop flatMap reduce toArray forEach some every find',
    ],
    [globalThis.HTMLElement?.prototype ?? {}, 'popover'],
    [globalThis, 'OffscreenCanvas requestIdleCallback'],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
}

/** A page's own scripts do not reach its workers, so each is made to start with the same. */
function withWorkers(setUp) {
  const blobOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const first = blobOf(`(${setUp})()`);
  window.Worker = class extends Worker {
    constructor(url, options) {
      const files = [first, new URL(url, location.href)].map((file) => JSON.stringify(file));
      const code =
        options?.type === 'module'
          ? files.map((file) => `import ${file};`).join('')
          : `importScripts(${files})`;
      // Pagefind's worker finds its files from its own address.
      super(/pagefind/.test(url) ? url : blobOf(code), options);
    }
  };
}

const makeOld = (page) =>
  page.addInitScript(`(${asSafari15})(); (${withWorkers})(${JSON.stringify(String(asSafari15))})`);

for (const slug of slugsIn(manifest))
  test(`${slug}: every figure works with only what Safari 15.4 has`, async ({ page, site }) => {
    await makeOld(page);
    await page.goto(`${site}papers/${slug}/`);
    for (const { id, presets } of manifest.filter(({ id }) => id.startsWith(`${slug}/`))) {
      const links = ['', presets.at(-1)?.state ?? ''].map(
        (state) => `${id.split('/')[1]}?${state}`,
      );
      for (const { beat } of await tour(page, id, links))
        expect(beat, `${id} opens whole`).toBeUndefined();
    }
  });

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
