// What every figure in the manifest must do. A new figure is checked here on arrival.
// A page keeps what it has trained, so each figure is loaded only twice.
import { deviation } from 'd3-array';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { EMBED_BYTES } from '../../scripts/lib/budgets.ts';
import { inPage, rootOf, until } from '../../scripts/lib/probe.ts';
import { LAPTOP, PHONE } from '../../scripts/lib/site.ts';
import { gzipped } from '../../scripts/lib/weight.ts';
import { scan } from './support/codes.js';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectSameReadouts,
  settled,
} from './support/figure.js';
import { expect, FOLDER, manifest } from './support/fixtures.js';
import { download, hostPage, openShare } from './support/hosts.js';
import { checkPointer } from './support/pointer.js';
import { extremeStates, junkState, randomStates } from './support/states.js';
import { test } from './support/tab.js';
import { expectUnhurt, faultsOf, tour, wake } from './support/tour.js';

const focused = (page) =>
  page.evaluate(() => [document.activeElement.ariaLabel, document.activeElement.ariaValueText]);

const HANDLES = '.view :is([role=slider], [type=range])';

const resetAndFocus = inPage(async (id, selector, index) => {
  const root = rootOf(id);
  [...root.querySelectorAll('.tools button')].find((one) => one.textContent === 'Reset').click();
  await new Promise((resolve) => setTimeout(resolve));
  await until(() => root.dataset.state === 'ready', `${id} to be reset`);
  root.querySelectorAll(selector)[index].focus();
});

async function checkKeyboard(page, figure, id) {
  const count = Math.min(6, await figure.locator(HANDLES).count());
  for (let i = 0; i < count; i++) {
    await resetAndFocus(page, id, HANDLES, i);
    const [label, first] = await focused(page);
    const seen = new Set([first]);
    for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft']) {
      await page.keyboard.press(key);
      const [holder, value] = await focused(page);
      expect(holder, 'a handle keeps the focus').toBe(label);
      seen.add(value);
    }
    expect(seen.size, `arrow keys move ${label}`).toBeGreaterThan(1);
  }
  const unreachable = figure.locator('.view :is([role=slider], .tap):not([tabindex="0"])');
  await expect(unreachable).toHaveCount(0);
  await expect(figure.locator('.view :is([tabindex="0"], input, button)').first()).toBeAttached();
}

const fileOf = (id) => `${FOLDER}/embed/${id}/index.html`;
const namesOf = (list) => list.map(({ name }) => name);
const linksTo = (kind, list) => list.map(({ name }) => `${kind}=${name}`);
const inspect = (page, id, links) => tour(page, id, links, { smallest: 12, direct: true });
const toDefaults = (page, id) => tour(page, id, [''], { direct: true });

async function checkLegible(page, { id, presets, beats }) {
  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewportSize(viewport);
    const stops = await inspect(page, id, ['', ...linksTo('preset', presets)]);
    expect(stops.slice(1).map(({ preset }) => preset)).toEqual(namesOf(presets));
    expect.soft(faultsOf(stops, 'numbers', 'labels'), `at ${viewport.width} px`).toEqual([]);
  }
  const stops = await inspect(page, id, linksTo('beat', beats));
  expect(stops.map(({ beat }) => beat)).toEqual(namesOf(beats));
  expect.soft(faultsOf(stops, 'labels')).toEqual([]);
}

async function checkControls(page, { id, params, presets }) {
  const figure = page.locator('[data-figure]');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await checkPointer(page, figure);
  await checkKeyboard(page, figure, id);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const preset = figure.locator('[data-preset]').last();
  await preset.press('Enter');
  await expect(preset).toHaveAttribute('aria-pressed', 'true');
  await settled(figure);
  const { state } = presets.at(-1);
  await expect.poll(() => new URL(page.url()).hash).toBe(`#v2&${state}&0`);
  expect([...new URLSearchParams(state).keys()]).toEqual(namesOf(params));
  expect(state).toMatch(/[a-z0-9]$/i);
}

async function checkAccessible(page) {
  const figure = page.locator('[data-figure]');
  await figure.locator('.footer summary').evaluateAll((all) => all.forEach((one) => one.click()));
  await expect(figure.locator('tbody td').first()).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
}

async function checkOddLinks(page, { id, params }, atRest) {
  const states = [...extremeStates(params), randomStates(params).embed];
  expectUnhurt(await inspect(page, id, states));

  const [junk] = await tour(page, id, [`${junkState(params)}&unknown=1`]);
  const figure = page.locator('[data-figure]');
  await expect(figure.getByRole('alert')).toContainText('<img src=x');
  await expect(figure.locator('img')).toHaveCount(0);
  expectSameReadouts(junk.readouts, atRest);
}

async function checkDrawing(page) {
  const dialog = await openShare(page.locator('[data-figure]'));
  const svg = readFileSync(await download(dialog, 'Drawing'));
  expect(String(svg).match(/\b(var|oklab|oklch|color|color-mix)\(/)).toBeNull();
  const red = await sharp(svg).extractChannel('red').raw().toBuffer();
  expect(deviation(red), 'the SVG draws outside a browser').toBeGreaterThan(15);
  await page.keyboard.press('Escape');
}

/** Opens an address in a frame that is hidden, and allows nothing but scripts. */
async function openInSandbox(host, url) {
  const style = 'display:none;width:0;border:0';
  await hostPage(host, `<iframe sandbox="allow-scripts" style="${style}" src="${url}"></iframe>`);
  return host.mainFrame().childFrames()[0];
}

const untilWide = inPage((width) => until(() => innerWidth === width, `a width of ${width} px`));

async function resize(frame, width) {
  // A clear frame is laid out as any other is, and costs no pixels.
  const style = `width:${width}px;height:${(width * 9) / 16}px;border:0;opacity:0`;
  await frame
    .page()
    .evaluate((css) => (document.querySelector('iframe').style.cssText = css), style);
  await untilWide(frame, width);
}

async function checkSlide(frame, { id, params, presets, beats }) {
  const someState = randomStates(params).slide;
  await resize(frame, 960);
  await tour(frame, id, [someState], { slide: true });
  await resize(frame, 1280);
  expectUnhurt(await tour(frame, id, [someState], { slide: true, smallest: 15 }));
  const staged = await tour(frame, id, linksTo('beat', beats), { slide: true, smallest: 20 });
  expect(staged.map(({ headline }) => headline)).toEqual(beats.map(({ headline }) => headline));
  const whole = await tour(frame, id, linksTo('preset', presets), { slide: true, smallest: 15 });
  expect(faultsOf([...whole, ...staged], 'labels')).toEqual([]);
}

/** Gives the readouts that the controls led to, which are the last preset's. */
async function checkOffline(page, entry) {
  const { id, presets, readouts } = entry;
  expect(gzipped(fileOf(id))).toBeLessThanOrEqual(EMBED_BYTES);
  expect(presets.length).toBeGreaterThan(1);
  const requests = [];
  page.on(
    'request',
    (request) => /^(http|file)/.test(request.url()) && requests.push(request.url()),
  );
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(resolve(fileOf(id))).href);
  const atRest = await wake(page, id);
  expect(Object.keys(atRest)).toEqual(readouts);
  await expect(page.locator('[data-figure]').getByRole('status').last()).not.toBeEmpty();

  await test.step('its presets and beats are legible', () => checkLegible(page, entry));
  await toDefaults(page, id);
  await test.step('it answers to pointer and keyboard', () => checkControls(page, entry));
  const shown = await wake(page, id);
  await test.step('its drawing can be saved', () => checkDrawing(page));
  await toDefaults(page, id);
  await test.step('it is accessible', () => checkAccessible(page));
  await test.step('odd links do not hurt it', () => checkOddLinks(page, entry, atRest));
  await toDefaults(page, id);
  await expectNoSidewaysScroll(page);
  expect(requests).toHaveLength(1);
  await page.context().setOffline(false);
  return shown;
}

/** Presses Share, and gives its code's drawing and the width at which that is shown. */
const sharedCode = inPage(async () => {
  const image = () => document.querySelector('dialog[open] [data-qr] img');
  document.querySelector('.tools [aria-haspopup=dialog]').click();
  await until(image, 'the code');
  return { svg: await (await fetch(image().src)).text(), width: image().clientWidth };
});

async function checkHosted(host, site, entry, shown) {
  const { id, presets } = entry;
  const state = `v2&${presets.at(-1).state}&0`;
  // A link at the end of a sentence takes its punctuation along.
  const frame = await openInSandbox(host, `${site}embed/${id}/?mode=slide#${state}).`);
  await test.step('its link shows the same on a new page', async () => {
    expectSameReadouts(await wake(frame, id), shown);
    expect(
      await frame.evaluate(() => document.querySelector('[role=alert]')?.textContent),
    ).toBeUndefined();
  });
  await test.step('it fits a slide', () => checkSlide(frame, entry));
  await test.step('its code carries its state', async () => {
    const { svg, width } = await sharedCode(frame);
    expect(await scan(await sharp(Buffer.from(svg)).resize(width).png().toBuffer())).toBe(
      `${site}papers/${id.replace('/', '/#')}?${state}`,
    );
  });
}

for (const entry of manifest)
  test(entry.id, async ({ page, host, site }) => {
    const shown = await test.step('as one small file, offline', () => checkOffline(page, entry));
    await test.step('in a strict sandbox', () => checkHosted(host, site, entry, shown));
  });
