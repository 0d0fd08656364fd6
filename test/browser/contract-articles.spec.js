// What every article must do.
import { LAPTOP, PHONE, ready, slugsIn } from '../../scripts/lib/site.ts';
import { PAGE_BYTES } from '../../scripts/lib/budgets.ts';
import { weigh } from '../../scripts/lib/weight.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectSameReadouts,
  follow,
  readouts,
} from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { labelFaults } from '../../scripts/lib/labels.ts';
import { randomStates } from './support/states.js';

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
      await page.goto(`${site}papers/${slug}/`);
      for (const { id } of figures) {
        const still = plain.locator(`figure[data-figure="${id}"]`);
        await expect(still, 'each figure appears once').toHaveAttribute('data-state', 'still');
        expect(
          await still.locator('.panel > svg :is(path, rect, circle, text)').count(),
        ).toBeGreaterThan(10);
        await expect(still.locator(':is(button, input):enabled, .view [tabindex="0"]')).toHaveCount(
          0,
        );
        const live = await ready(page, id);
        expectSameReadouts(await readouts(live), await readouts(still));
        expect((await live.boundingBox()).height, id).toBeCloseTo(
          (await still.boundingBox()).height,
          0,
        );
      }
      await plain.emulateMedia({ media: 'print' });
      for (const panel of await plain.locator('.panel > svg').all())
        await expect(panel).toBeVisible();
      await plain.close();
    });

    test('keeps to the byte budgets', async ({ page, site }) => {
      const weights = await weigh(page, site, FOLDER, `papers/${slug}/`);
      for (const [name, budget] of Object.entries(PAGE_BYTES))
        expect.soft(weights[name], name).toBeLessThanOrEqual(budget);
    });

    test('has the shape of an article, opens links, and is accessible', async ({ page, site }) => {
      await page.goto(`${site}papers/${slug}/`);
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
        .locator('.prose > p:not(:has(.katex)), .facts, .endnotes')
        .allInnerTexts();
      expect(
        prose.join('\n').match(/\S+ [,.;:](\s|$)/g),
        'stray spaces before punctuation',
      ).toBeNull();
      await expect(page.locator('.predict')).toHaveCount(2);
      await expect(page.locator('h2:text("Read next") + ul > li').first()).toBeVisible();
      await expect(page.locator('.contents a')).toHaveText(
        await page.locator('.prose > h2').allInnerTexts(),
      );
      for (const name of [
        'What the paper reports',
        'Where it breaks, and what this page leaves out',
        'Exercises',
      ]) {
        await expect(page.getByRole('heading', { name })).toBeVisible();
      }
      for (const { id, params, presets } of figures) {
        const figure = await ready(page, id);
        // An article starts its workers in another way than an embed does.
        await follow(figure, `${id.split('/')[1]}?${randomStates(params, 1)}`);
        await follow(figure, `${id.split('/')[1]}?${presets[1].state}`);
        await expect(figure.locator(`[data-preset="${presets[1].name}"]`)).toHaveAttribute(
          'aria-pressed',
          'true',
        );
      }
      for (const viewport of [LAPTOP, PHONE]) {
        await page.setViewportSize(viewport);
        for (const still of await page.locator('.still').all())
          expect.soft(await still.evaluate(labelFaults, 12)).toEqual([]);
      }
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    });
  });
}
