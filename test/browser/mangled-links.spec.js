// Links as scanner and chat apps hand them on.
import { serve } from '../../scripts/lib/server.ts';
import { ready } from '../../scripts/lib/site.ts';
import { expect, FOLDER, test } from './support/fixtures.js';
import { openShare } from './support/hosts.js';

test.use({ expectedErrors: /404/ });

const ID = 'dial/residual-saturation';
const rootOf = (page) => page.locator(`[data-figure="${ID}"]`);

async function expectKnobAt(page, value) {
  await expect(rootOf(page)).toHaveAttribute('data-state', 'ready');
  await expect(rootOf(page)).toBeInViewport();
  await expect(rootOf(page).getByRole('slider').first()).toHaveAttribute('aria-valuenow', value);
}

for (const path of [
  'papers/dial/%23residual-saturation?c=35',
  'papers/dial/%23residual-saturation%3Fv2%26c%3D35%260',
  'papers/dial/?utm_source=qr%23residual-saturation?c=35',
  `embed/${ID}/%23seed=1&c=35`,
  `embed/${ID}/?mode=slide%23c=35`,
])
  test(`${path} arrives at its figure and state`, async ({ page, site }) => {
    await page.goto(site + path, { waitUntil: 'commit' });
    await expectKnobAt(page, '35');
    await expect(rootOf(page).getByRole('alert')).toHaveCount(0);
  });

test('a search keeps its own #', async ({ page, site }) => {
  await page.goto(`${site}search/?q=C%23`);
  await expect(page.getByRole('searchbox')).toHaveValue('C#');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an escaped # still arrives at a saved article', async ({ page }) => {
    const { server, url } = await serve(FOLDER);
    await page.goto(`${url}papers/dial/`);
    await expect(page.locator('.offline')).toContainText('This page is saved');
    server.close().closeAllConnections();
    await page.goto('about:blank');
    await page.goto(`${url}papers/dial/%23residual-saturation?c=35`);
    await expectKnobAt(page, '35');
  });
});

test('every link that we write shows a cut, and a typed one opens as it stands', async ({
  page,
  site,
}) => {
  const links = [];
  for (const path of ['papers/dial/#residual-saturation?', `embed/${ID}/#`]) {
    await page.goto(`${site}${path}c=0.35`);
    await expectKnobAt(page, '0.35');
    await expect(rootOf(page).getByRole('alert')).toHaveCount(0);
    await rootOf(page).getByRole('button', { name: 'New seed' }).click();
    await expect(page).toHaveURL(/seed=2/);
    const dialog = await openShare(await ready(page, ID));
    links.push(page.url(), await dialog.getByLabel('Link').inputValue());
  }
  for (const link of links) {
    expect(link).toMatch(/[a-z0-9]$/);
    await page.goto('about:blank');
    await page.goto(link.replace(/(?<=c=0\.3)5.*/, ''));
    await expect(rootOf(page).getByRole('alert')).toContainText('cut short');
    await expectKnobAt(page, '1');
  }
});
