// Finding a page.
import { expect, test } from './support/fixtures.js';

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
