// Finding a page, and citing it.
import { parse } from '@retorquere/bibtex-parser';
import { slugsIn } from '../../scripts/lib/site.ts';
import { expect, manifest, test } from './support/fixtures.js';

test('a word with a letter wrong, missing or doubled finds its page, and says what it took', async ({
  page,
  site,
}) => {
  await page.goto(`${site}search/`);
  const [box, status] = [page.getByRole('searchbox'), page.locator('#found')];
  for (const [typed, taken] of Object.entries({
    edapter: 'adapter',
    adpter: 'adapter',
    addapter: 'adapter',
    adatper: 'adapter',
    'hiden knob': 'hidden knob',
  })) {
    await box.fill(typed);
    await expect(status).toContainText(`for “${taken}”, the nearest to “${typed}”`);
    await expect(page.locator('#hits a[href^="/papers/dial/"]')).not.toHaveCount(0);
  }
  for (const right of ['adapter', 'adapt']) {
    await box.fill(right);
    await expect(page).toHaveURL(new RegExp(`q=${right}$`));
    await expect(status).toHaveText(/^[^“]* results\.$/);
  }
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  for (const slug of slugsIn(manifest))
    test(`${slug}: a parser reads its BibTeX, and its title keeps one ending`, async ({
      page,
      site,
    }) => {
      await page.goto(`${site}papers/${slug}/`);
      const source = (await page.locator('.bibtex pre').allTextContents()).join('\n');
      const { entries, errors } = parse(source);
      expect(errors).toEqual([]);
      expect(entries.map(({ key }) => key)).toEqual([`${slug}-paper`, `${slug}-explainer`]);
      const cited = await page.locator('#sources + p').textContent();
      for (const { firstName = '', lastName } of entries[0].fields.author ?? []) {
        expect(`${firstName} ${lastName}`).not.toMatch(/\band\b/);
        expect(cited.normalize()).toContain(lastName.normalize());
      }
      expect(source).not.toContain('and and');
      for (const path of ['', 'poster/']) {
        await page.goto(`${site}papers/${slug}/${path}`);
        expect(await page.locator('main').innerText()).not.toMatch(/[?!]\.\s/);
      }
    });
});
