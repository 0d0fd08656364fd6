// What every article must do.
import { LAPTOP, PHONE, ready, slugsIn } from '../../scripts/lib/site.ts';
import { readBeat } from '../../scripts/lib/beats.ts';
import { PAGE_BYTES } from '../../scripts/lib/budgets.ts';
import { weigh } from '../../scripts/lib/weight.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectSameReadouts,
  readouts,
} from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { labelFaults } from '../../scripts/lib/labels.ts';
import { inPage } from '../../scripts/lib/probe.ts';
import { randomStates } from './support/states.js';
import { tour, wake } from './support/tour.js';

const stillFaults = inPage(() =>
  [...document.querySelectorAll('.still')].flatMap((still) => labelFaults(still, 12)),
);

for (const slug of slugsIn(manifest)) {
  const figures = manifest.filter(({ id }) => id.startsWith(`${slug}/`));

  test.describe(slug, () => {
    test('shows real stills without script, which wake without moving or changing', async ({
      browser,
      page,
      site,
    }) => {
      const plain = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
      await plain.goto(`${site}papers/${slug}/`);
      // Here the page's scripts wait, so that it can be measured as it first appears.
      const { promise: measured, resolve: release } = Promise.withResolvers();
      await page.route(/\.js$/, async (route) => measured.then(() => route.fallback()));
      await page.goto(`${site}papers/${slug}/`, { waitUntil: 'commit' });
      await page.locator('.colophon').waitFor();
      const asleep = new Map();
      for (const { id } of figures) {
        const figure = page.locator(`figure[data-figure="${id}"]`);
        await expect(figure, 'each figure appears once').toHaveAttribute('data-state', 'still');
        await expect(
          figure.locator(':is(button, input):enabled, .view [tabindex="0"]'),
        ).toHaveCount(0);
        asleep.set(id, { ...(await figure.boundingBox()), shown: await readouts(figure) });
      }
      release();
      for (const [id, { height, shown }] of asleep) {
        const first = page.locator(`[data-beat^="${id.split('/')[1]}/"]`).first();
        const live = await ready(page, id);
        if (await first.count())
          await readBeat(page, id, (await first.getAttribute('data-beat')).split('/')[1]);
        expectSameReadouts(await readouts(live), shown);
        expect((await live.boundingBox()).height, id).toBeCloseTo(height, 0);
      }

      // Without script, and on paper with it, each figure is whole and each paragraph follows.
      await page.emulateMedia({ media: 'print' });
      for (const reader of [plain, page]) {
        for (const { id } of figures) {
          const drawing = reader.locator(`[data-figure="${id}"] .panel > svg:visible`);
          expect(await drawing.locator('path, rect, circle, text').count(), id).toBeGreaterThan(10);
        }
        await expect(reader.locator('.steps:visible, [data-beat]:not(:visible)')).toHaveCount(0);
      }
    });

    test('is light and accessible, has an article’s shape, and opens links', async ({
      page,
      site,
    }) => {
      const weights = await weigh(page, site, FOLDER, `papers/${slug}/`);
      for (const [name, budget] of Object.entries(PAGE_BYTES))
        expect.soft(weights[name], name).toBeLessThanOrEqual(budget);

      await page.evaluate(() => scrollTo(0, 0));
      const lead = await page.locator('[data-figure] .panel > svg').first().boundingBox();
      expect(
        lead.y + lead.height,
        'the lead’s first panel is on a phone’s first screen',
      ).toBeLessThan(720);
      const ids = await page
        .locator('[id]:not(style)')
        .evaluateAll((all) => all.map(({ id }) => id));
      expect(
        ids.filter((id, i) => ids.indexOf(id) < i),
        'a heading or a mark that shares an id would catch a figure’s links',
      ).toEqual([]);
      const prose = await page
        .locator(':is(.prose > p, .beat):not(:has(.katex)), .facts, .endnotes')
        .allInnerTexts();
      expect(
        prose.join('\n').match(/\S+ [,.;:](\s|$)/g),
        'stray spaces before punctuation',
      ).toBeNull();
      expect(await page.locator('.predict').count()).toBeGreaterThanOrEqual(2);
      await expect(page.locator('h2:text("Read next") + ul > li').first()).toBeVisible();
      await expect(page.locator('.contents a')).toHaveText(
        await page.locator('.prose > h2').allInnerTexts(),
      );
      for (const name of [/^Where it breaks/, 'Exercises'])
        await expect(page.getByRole('heading', { name })).toBeVisible();
      for (const viewport of [LAPTOP, PHONE]) {
        await page.setViewportSize(viewport);
        expect.soft(await stillFaults(page), `at ${viewport.width} px`).toEqual([]);
      }
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      for (const { id, params, presets } of figures) {
        await wake(page, id);
        // An article starts its workers in another way than an embed does.
        const states = [...randomStates(params, 1), presets[1].state];
        const links = states.map((state) => `${id.split('/')[1]}?${state}`);
        expect((await tour(page, id, links))[1].preset, id).toBe(presets[1].name);
      }
      await expectNoSidewaysScroll(page);
    });
  });
}
