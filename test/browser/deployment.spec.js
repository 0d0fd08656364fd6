import { readFileSync } from 'node:fs';
import { openLab } from '../../scripts/lib/practice.ts';
import { serve } from '../../scripts/lib/server.ts';
import { explore, ready, slugsIn } from '../../scripts/lib/site.ts';
import { scan } from './support/codes.js';
import { readouts, settled } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { download, openShare } from './support/hosts.js';
import { ARTICLE, copyProject } from './support/project.js';

test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load resource/ });

const [LEAD, LATER] = ['dial/residual-saturation', 'dial/build-the-bound'];
const saved = (page) => expect(page.locator('.offline')).toContainText('This page is saved');
const built = async (project) => expect(await project.build()).toMatchObject({ failed: false });

/** Takes the network away from the service worker too, and empties the browser's own cache. */
async function disconnect(page, server) {
  server.close();
  server.closeAllConnections();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('an article opened once works offline to its end, and nothing else was downloaded', async ({
  page,
}) => {
  const { server, url } = await serve(FOLDER);
  const fetched = [];
  server.on('request', (request) => fetched.push(request.url));
  await page.goto(`${url}papers/dial/`);
  await saved(page);
  expect(new Set(fetched.filter((path) => path.endsWith('/')))).toEqual(new Set(['/papers/dial/']));
  await disconnect(page, server);

  await page.goto(`${url}papers/dial/?from=chat`);
  const figure = await explore(page, LATER);
  await figure.getByRole('button', { name: 'New seed' }).click();
  await settled(figure);
  await expect((await openShare(figure)).locator('[data-qr]')).toBeVisible();
  await page.goto(`${url}teach/`);
  await expect(page.getByRole('heading')).toHaveText('You are offline');
});

test('one tap saves the whole site, showing size and progress', async ({ page }) => {
  test.slow();
  const { server, url } = await serve(FOLDER);
  await page.goto(url);
  const button = page.getByRole('button', {
    name: /Save the whole site.*\d MB.*Python is [\d.]+ MB/,
  });
  await button.click();
  await page.getByText('The whole site is saved').waitFor({ timeout: 150_000 });
  await expect(page.locator('.offline progress')).toHaveJSProperty('value', 1);
  await disconnect(page, server);

  for (const slug of slugsIn(manifest)) {
    await page.goto(`${url}papers/${slug}/`);
    await settled(page.locator('[data-figure]').first());
  }
  await page.goto(`${url}embed/${LATER}/?mode=slide`);
  await ready(page, LATER);
  await page.goto(`${url}papers/dial/practice/`);
  await openLab(page);
});

test('a new deployment shows at once, and a tab left open across it recovers', async ({
  browser,
  page,
}) => {
  const project = copyProject('upgrade');
  await built(project);
  const { server, url } = await serve(project.dist);
  await page.goto(`${url}papers/dial/`);
  await saved(page);
  const stored = () =>
    page.evaluate(async () =>
      (await (await caches.open('playable-papers:/')).keys()).map(({ url }) => url),
    );
  const oldScript = (await stored()).find((file) => file.includes('build-the-bound.figure'));

  // This tab has no service worker to keep its scripts for it.
  const lingering = await browser.newPage({ serviceWorkers: 'block' });
  await lingering.goto(`${url}papers/dial/`);
  await (await ready(lingering, LEAD)).locator('[data-preset="typo"]').click();
  await expect.poll(() => lingering.url()).toContain('c=10000');

  project.edit(
    'src/papers/dial/figures/build-the-bound.figure.ts',
    'Which factor does what?',
    'A second edition',
  );
  await built(project);

  await expect((await ready(page, LATER)).locator('figcaption')).toHaveText(
    'Which factor does what?',
  );
  await page.reload();
  await expect((await ready(page, LATER)).locator('figcaption')).toHaveText('A second edition');
  await saved(page);
  await expect.poll(stored).not.toContain(oldScript);

  await lingering.locator('#build-the-bound').scrollIntoViewIfNeeded();
  await expect(lingering.locator('#build-the-bound figcaption')).toHaveText('A second edition');
  await ready(lingering, LATER);
  expect((await readouts(await ready(lingering, LEAD)))['film-norm']).toBeGreaterThan(1000);
  await lingering.close();

  await disconnect(page, server);
  await page.reload();
  await expect((await ready(page, LATER)).locator('figcaption')).toHaveText('A second edition');
});

test('`npm start` serves a sub-path build, whose codes name the public address', async ({
  page,
}) => {
  const PUBLIC = 'https://example.org/course/papers/';
  const project = copyProject('sub-path', { whole: true });
  const env = { PORT: '0', SITE_URL: PUBLIC.slice(0, -1) };
  await project.serving(['node', 'scripts/start.ts'], env, async (url, printed) => {
    expect(printed()).toMatch(/is at http:\/\/127\.0\.0\.1:\d+\/course\/papers\/\n/);
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));

    await page.goto(url);
    await page.locator('.cards').getByRole('link', { name: 'A knob with an end stop' }).click();
    await expect(page.locator('[property="og:image"]')).toHaveAttribute(
      'content',
      `${PUBLIC}papers/dial/card.png`,
    );
    const figure = await explore(page, LEAD);
    await figure.getByRole('button', { name: 'New seed' }).click();
    await settled(figure);
    await saved(page);
    const dialog = await openShare(figure);
    expect(await scan(await dialog.locator('[data-qr]').screenshot())).toBe(
      `${PUBLIC}papers/dial/#residual-saturation?v2&c=1&seed=2&log=0&0`,
    );
    await expect(dialog.locator('.notice')).toHaveCount(0);
    expect(readFileSync(await download(dialog, 'Offline copy'), 'utf8')).toContain(
      `name="site-url" content="${PUBLIC}"`,
    );

    await page.goto(`${url}teach/`);
    await settled(page.frameLocator('iframe').locator('[data-figure]'));
    await page.getByRole('link', { name: 'A knob with an end stop' }).last().click();
    expect(await scan(await page.locator('[data-qr]').screenshot())).toBe(`${PUBLIC}papers/dial/`);
    expect(missing).toEqual([]);
  });
});

test('a kept result goes when a file that its model imports is changed', async () => {
  const project = copyProject('kept');
  const resultAfterBuild = async () => {
    await built(project);
    const page = readFileSync(`${project.dist}/embed/${LATER}/index.html`, 'utf8');
    return /id="build-the-bound-result"[^>]*>([^<]+)/.exec(page)[1];
  };
  const first = await resultAfterBuild();
  expect(await resultAfterBuild()).toBe(first);
  project.edit('src/math/adam.ts', '0.999', '0.9');
  expect(await resultAfterBuild()).not.toBe(first);
});

// A page is rendered by the same code either way, and a build for each kind would take a minute.
test('the dev server names each kind of mistake in an article, and its file', async ({
  request,
}) => {
  const project = copyProject('dev');
  const mistakes = {
    alpha: '<Figure id="alpha" />',
    beta: '<Value figure="build-the-bound" readout="beta" />',
    gamma: '<Set figure="build-the-bound" preset="gamma">words</Set>',
    delta: '<Story figure="delta"><Beat name="raw">words</Beat></Story>',
    epsilon: '<Story figure="build-the-bound"><Beat name="epsilon">words</Beat></Story>',
    zeta: '<Reported id="zeta" />',
    eta: '<Term id="eta">words</Term>',
  };
  await project.serving(
    ['astro', 'dev', '--host=127.0.0.1', '--port=0'],
    {},
    async (url, printed) => {
      const status = async () => (await request.get(`${url}papers/dial/`)).status();
      expect(await status()).toBe(200);
      for (const [name, body] of Object.entries(mistakes)) {
        project.write(body);
        await expect(async () => {
          expect(await status()).toBe(500);
          expect(printed()).toMatch(new RegExp(`${ARTICLE}: unknown .*"${name}"`));
        }, body).toPass({ timeout: 60_000 });
      }
    },
  );
});

test('a mistake in an article fails the build, naming the file and the name', async () => {
  // Four builds, one after another.
  test.slow();
  const project = copyProject('mistakes');
  // One is found as the page is rendered, and the other as its text is read.
  for (const body of ['<Figure id="mistake" />', '$\\mistake{x}$']) {
    project.write(body);
    const { failed, output } = await project.build();
    expect(failed, body).toBe(true);
    expect(output, body).toMatch(new RegExp(`${ARTICLE}: (unknown|bad TeX).*mistake`));
  }
  project.write('<Reported id="extra" /> <Reported id="kappa" />');
  project.edit(ARTICLE, '---\n', '---\nreported:\n  extra: { value: 7, label: a, source: b }\n');
  expect(await project.build()).toMatchObject({ failed: false });
  expect(readFileSync(`${project.dist}/papers/dial/index.html`, 'utf8')).toMatch(
    /Reported: a\. Source: b\..*Reported: Cohen’s kappa/s,
  );
  project.edit(ARTICLE, 'extra:', 'kappa:');
  expect(await project.build()).toMatchObject({
    failed: true,
    output: expect.stringContaining(`${ARTICLE}: reported key "kappa" is also in`),
  });
  expect(await project.build({ SITE_URL: 'example.org' })).toMatchObject({
    failed: true,
    output: expect.stringContaining('SITE_URL is "example.org"'),
  });
});
