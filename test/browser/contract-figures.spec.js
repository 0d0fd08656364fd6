// What every figure in the manifest must do. A new figure is checked here on arrival.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { EMBED_BYTES } from '../../scripts/lib/budgets.ts';
import { LAPTOP, PHONE, ready } from '../../scripts/lib/site.ts';
import { gzipped } from '../../scripts/lib/weight.ts';
import { scan } from './support/codes.js';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectSameReadouts,
  expectSound,
  follow,
  readouts,
  settled,
} from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { download, hostPage, openShare } from './support/hosts.js';
import { checkPointer } from './support/pointer.js';
import { labelFaults } from '../../scripts/lib/labels.ts';
import { extremeStates, junkState, randomStates } from './support/states.js';

async function checkKeyboard(figure) {
  const handles = await figure.locator('.view :is([role=slider], [type=range])').all();
  for (const handle of handles.slice(0, 6)) {
    await figure.getByRole('button', { name: 'Reset' }).press('Enter');
    await settled(figure);
    const seen = new Set([await handle.getAttribute('aria-valuetext')]);
    for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft']) {
      await handle.press(key);
      seen.add(await handle.getAttribute('aria-valuetext'));
    }
    expect(seen.size, `arrow keys move ${await handle.getAttribute('aria-label')}`).toBeGreaterThan(
      1,
    );
  }
  const unreachable = figure.locator('.view :is([role=slider], .tap):not([tabindex="0"])');
  await expect(unreachable).toHaveCount(0);
  await expect(figure.locator('.view :is([tabindex="0"], input, button)').first()).toBeAttached();
  await figure.locator('[data-preset]').last().press('Enter');
  await expect(figure.locator('[data-preset]').last()).toHaveAttribute('aria-pressed', 'true');
  await settled(figure);
}

for (const { id, params, presets, beats, readouts: names } of manifest) {
  const file = `${FOLDER}/embed/${id}/index.html`;
  const [someState] = randomStates(params, 1);

  test.describe(id, () => {
    test('is one small file, legible and accessible in every preset', async ({ page, site }) => {
      expect(gzipped(file)).toBeLessThanOrEqual(EMBED_BYTES);
      expect(presets.length).toBeGreaterThan(1);
      const requests = [];
      page.on(
        'request',
        (request) => request.url().startsWith('http') && requests.push(request.url()),
      );
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(`${site}embed/${id}/`);
      const figure = await ready(page, id);
      expect(Object.keys(await readouts(figure))).toEqual(names);
      await expect(figure.getByRole('status').last()).not.toBeEmpty();

      for (const { name } of [{}, ...presets]) {
        await follow(figure, name ? `preset=${name}` : '');
        await expectSound(figure, name);
        for (const viewport of [LAPTOP, PHONE]) {
          await page.setViewportSize(viewport);
          expect
            .soft(
              await figure.evaluate(labelFaults, 12),
              `${name ?? 'default'} at ${viewport.width} px`,
            )
            .toEqual([]);
        }
      }
      for (const { name } of beats) {
        await follow(figure, `beat=${name}`);
        await expect(figure).toHaveAttribute('data-showing', name);
        expect.soft(await figure.evaluate(labelFaults, 12), `beat ${name}`).toEqual([]);
      }
      await follow(figure, '');
      for (const fold of await figure.locator('.footer summary').all()) await fold.click();
      await expect(figure.locator('tbody td').first()).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      expect(requests).toHaveLength(1);
    });

    test('answers to keyboard and pointer, and its link, code and drawing carry its state', async ({
      page,
      site,
    }) => {
      await page.goto(`${site}embed/${id}/`);
      const figure = await ready(page, id);
      await checkPointer(page, figure);
      await checkKeyboard(figure);
      await expect.poll(() => new URL(page.url()).hash).toBe(`#v2&${presets.at(-1).state}&0`);
      expect([...new URLSearchParams(presets.at(-1).state).keys()]).toEqual(
        params.map(({ name }) => name),
      );
      expect(presets.at(-1).state).toMatch(/[a-z0-9]$/i);

      const [link, shown] = [page.url(), await readouts(figure)];
      await page.goto('about:blank');
      await page.goto(`${link}).`);
      expectSameReadouts(await readouts(await ready(page, id)), shown);
      await expect(figure.getByRole('alert')).toHaveCount(0);

      const dialog = await openShare(figure);
      const shared = `${site}papers/${id.replace('/', '/#')}?v2&${presets.at(-1).state}&0`;
      expect(await scan(await dialog.locator('[data-qr]').screenshot())).toBe(shared);
      const svg = readFileSync(await download(dialog, 'Drawing'));
      expect(String(svg).match(/\b(var|oklab|oklch|color|color-mix)\(/)).toBeNull();
      const { channels } = await sharp(svg).stats();
      expect(channels[0].stdev, 'the SVG draws outside a browser').toBeGreaterThan(15);
    });

    test('survives extreme, random and junk links, from disk and offline', async ({
      page,
      context,
    }) => {
      await context.setOffline(true);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(pathToFileURL(resolve(file)).href);
      const figure = await ready(page, id);
      const atRest = await readouts(figure);
      await figure.getByText('Data table').click();
      for (const state of [...extremeStates(params), ...randomStates(params, 3)]) {
        await follow(figure, state);
        await expect(figure.getByRole('alert'), state).toHaveCount(0);
        await expectSound(figure, state);
        const faults = await figure.evaluate(labelFaults, 12);
        expect
          .soft(
            faults.filter((fault) => !fault.startsWith('colliding')),
            state,
          )
          .toEqual([]);
      }
      await follow(figure, `${junkState(params)}&unknown=1`);
      await expect(figure.getByRole('alert')).toContainText('<img src=x');
      await expect(figure.locator('img')).toHaveCount(0);
      expectSameReadouts(await readouts(figure), atRest);
    });

    test('starts hidden in a strict sandbox, then fits a slide', async ({ page, site }) => {
      await page.setViewportSize({ width: 1300, height: 800 });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const frame = `<iframe sandbox="allow-scripts" style="display:none;width:0;border:0" src="${site}embed/${id}/?mode=slide#${someState}"></iframe>`;
      await hostPage(page, frame);
      const figure = page.frameLocator('iframe').locator('[data-figure]');
      await settled(figure);

      const resize = (width) =>
        page
          .locator('iframe')
          .evaluate(
            (iframe, w) =>
              (iframe.style.cssText = `width:${w}px;height:${(w * 9) / 16}px;border:0`),
            width,
          );
      const overflow = () =>
        figure.evaluate((root) => {
          const { left, top, right, bottom } = root.getBoundingClientRect();
          const unused = Math.min(left, top);
          return Math.max(-left, -top, right - innerWidth, bottom - innerHeight, unused);
        });
      await resize(960);
      await expect.poll(overflow).toBeLessThan(1);
      await resize(1280);
      for (const { name } of presets) {
        await follow(figure, `preset=${name}`);
        await expect.poll(overflow).toBeLessThan(1);
        expect
          .soft(await figure.evaluate(labelFaults, 15), `${name} on a 1280 px slide`)
          .toEqual([]);
      }
      for (const { name, headline } of beats) {
        await follow(figure, `beat=${name}`);
        await expect(figure.locator('.headline')).toHaveText(headline);
        await expect.poll(overflow).toBeLessThan(1);
        expect.soft(await figure.evaluate(labelFaults, 20), `beat ${name} on a slide`).toEqual([]);
      }
    });
  });
}
