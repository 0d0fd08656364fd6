// The checks that other tests lean on must be able to fail.
import { expect, test } from './support/fixtures.js';
import { checkPointer } from './support/pointer.js';

test('every page is watched, however it was opened', async ({ browser, page, site, faults }) => {
  const pages = [page, await browser.newPage(), await (await browser.newContext()).newPage()];
  // Our own server, under a name that counts as another host.
  const elsewhere = site.replace('127.0.0.1', 'localhost');
  for (const one of pages) {
    await one.evaluate(() => console.error('On purpose'));
    await expect(one.goto(elsewhere)).rejects.toThrow();
    expect(faults.splice(0)).toEqual(['On purpose', `Request to ${elsewhere}`]);
  }
});

test('a figure with nothing to operate fails the pointer check', async ({ page }) => {
  await page.setContent('<figure><div class="view"><svg></svg></div></figure>');
  await expect(checkPointer(page, page.locator('figure'))).rejects.toThrow('nothing');
});
