// Hosts that fail, redirect, or forbid workers.
import { serve } from '../../scripts/lib/server.ts';
import { ready } from '../../scripts/lib/site.ts';
import { expect, FOLDER, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load|Content Security Policy/ });

const ID = 'dial/build-the-bound';
const saved = (page) => expect(page.locator('.offline')).toContainText('This page is saved');

/** The site, on a host that first hands each request to `host.habit`, which may answer it. */
async function startHost(habit) {
  const { server, url } = await serve(FOLDER);
  const [files] = server.listeners('request');
  const host = { url, habit, stop: () => server.close().closeAllConnections() };
  server.removeAllListeners('request').on('request', (request, response) => {
    host.habit(request, response);
    if (!response.writableEnded) files(request, response);
  });
  return host;
}

const redirect = (from, to) => (request, response) =>
  request.url === from && response.writeHead(308, { Location: to }).end();
const HABITS = {
  'serves both spellings': () => {},
  'adds the slash': redirect('/papers/dial', '/papers/dial/'),
  'removes the slash': redirect('/papers/dial/', '/papers/dial'),
};

async function expectBothSpellings(page, url) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  for (const path of ['papers/dial', 'papers/dial/']) {
    await page.goto(`${url}${path}#build-the-bound?seed=4`);
    await ready(page, ID);
  }
}

for (const [name, habit] of Object.entries(HABITS))
  test(`a saved article outlasts a 503 and an outage, where the host ${name}`, async ({ page }) => {
    const host = await startHost(habit);
    await page.goto(`${host.url}papers/dial`);
    await saved(page);
    host.habit = (_, response) => response.writeHead(503).end('Back soon');
    await expectBothSpellings(page, host.url);
    await page.goto(`${host.url}teach/`);
    await expect(page.locator('body')).toHaveText('Back soon');
    host.stop();
    await expectBothSpellings(page, host.url);
  });

test('a copy that the first edition stored, redirected and without its slash, opens', async ({
  page,
}) => {
  const host = await startHost(HABITS['removes the slash']);
  await page.goto(`${host.url}papers/dial`);
  await saved(page);
  await page.evaluate(async () => {
    const cache = await caches.open('playable-papers:/');
    await cache.put('/papers/dial', await fetch('/papers/dial/'));
    await cache.delete('/papers/dial/');
  });
  host.stop();
  await expectBothSpellings(page, host.url);
});

test('a policy that blocks workers is named, with its remedy', async ({ page }) => {
  const host = await startHost((_, response) =>
    response.setHeader('Content-Security-Policy', "worker-src 'none'"),
  );
  const CAUSE = /content security policy blocks.*worker-src 'self' blob:/;
  for (const path of [`embed/${ID}/#seed=4`, 'papers/dial/#build-the-bound?seed=4']) {
    await page.goto(host.url + path);
    await expect(page.locator(`[data-figure="${ID}"]`).getByRole('alert')).toHaveText(CAUSE);
  }
  await expect(page.locator('.offline')).toContainText(CAUSE);
  host.stop();
});
