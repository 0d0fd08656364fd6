// What every story must do, and every figure in its article. A new beat is checked on arrival.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import {
  inspectBeat,
  readBeat,
  SMALL_LAPTOP,
  SMALL_PHONE,
  storiesIn,
  wordsIn,
} from '../../scripts/lib/beats.ts';
import { BUDGETS } from '../../scripts/lib/budgets.ts';
import { figuresOf, PHONE, slugsIn } from '../../scripts/lib/site.ts';
import { expectNoSidewaysScroll } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';
import { makeOld } from './support/older.js';
import { randomStates } from './support/states.js';
import { expectUnhurt, faultsOf, tour } from './support/tour.js';

const beatsOf = (id) => manifest.find((entry) => entry.id === id).beats.map(({ name }) => name);
const hasStories = (slug) =>
  readFileSync(`${FOLDER}/papers/${slug}/index.html`, 'utf8').includes('data-beat=');

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

async function checkOpening(page) {
  for (const part of ['h1', '.standfirst', '.byline', '[data-stage] .stage'])
    await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 1 });
  const opening = page.locator('.story').first().locator('[data-beat]');
  const { y } = await opening.first().boundingBox();
  expect(y + 36, 'the first beat starts on the first screen').toBeLessThan(SMALL_PHONE.height);

  const [id] = await storiesIn(page);
  expect(beatsOf(id).length).toBeGreaterThanOrEqual(6);
  expect(beatsOf(id).length).toBeLessThanOrEqual(8);
  expect(await opening.evaluateAll(wordsIn)).toBeLessThanOrEqual(300);

  expect(await page.locator('[data-beat]').count()).toBeGreaterThanOrEqual(25);
  expect(await page.locator('[data-beat]').count()).toBeLessThanOrEqual(40);
  const prose = page.locator(':is([data-beat], .prose > :is(p, ul, ol, h2)):not(#exercises ~ *)');
  expect(await prose.evaluateAll(wordsIn), 'words before the practice').toBeLessThanOrEqual(2400);
}

/** A bare capture, cropped here, costs less than Playwright's clipped screenshot. */
async function pixelsIn(session, { x, y, width, height }) {
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  const [left, top] = [x, y].map(Math.ceil);
  const box = {
    left,
    top,
    width: Math.floor(x + width) - left,
    height: Math.floor(y + height) - top,
  };
  return sharp(Buffer.from(data, 'base64')).extract(box).raw().toBuffer();
}

async function checkBeats(page) {
  const beats = (await storiesIn(page)).flatMap((id) =>
    beatsOf(id).map((name, i) => ({ id, name, first: !i })),
  );
  const session = await page.context().newCDPSession(page);
  const drawn = [];
  let before;
  for (const { id, name, first } of beats) {
    const beat = await inspectBeat(page, id, name, first);
    expect(beat.current, `${id}, ${name} is the current paragraph`).toBe(true);
    expect.soft(beat.faults, `${id}, ${name}, on a phone`).toEqual([]);
    const picture = await pixelsIn(session, beat.picture);
    expect.soft(before?.equals(picture), `${id}, ${name} looks like the beat before`).toBeFalsy();
    before = picture;
    drawn.push(beat.readouts);
  }
  expect(await layoutShift(page)).toBeLessThanOrEqual(BUDGETS.shift);
  expect(new URL(page.url()).hash, 'scrolling leaves the address alone').toBe('');

  await page.setViewportSize(SMALL_LAPTOP);
  for (const { id, name, first } of beats.toReversed()) {
    const { faults, readouts } = await inspectBeat(page, id, name, first);
    expect.soft(faults, `${id}, ${name}, on a laptop`).toEqual([]);
    expect(readouts, `${id}, ${name}`).toEqual(drawn.pop());
  }
}

async function checkFinding(page) {
  const [id] = await storiesIn(page);
  const figure = await readBeat(page, id, beatsOf(id).at(-1));
  await expect(figure.locator('.steps .tag')).toHaveText('Reported');
}

async function checkLinks(page, figures) {
  const linkTo = (id, state) => `${id.split('/')[1]}?${state}`;
  await page.setViewportSize(PHONE);
  // An article starts its workers in another way than an embed does.
  for (const { id, params, presets } of figures) {
    const states = [randomStates(params).article, presets.at(-1).state, ''];
    const links = states.map((state) => linkTo(id, state));
    expectUnhurt(await tour(page, id, links, { smallest: 12 }));
  }

  // Labels are judged only at rest, since one may cross an edge on its way.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const { id, presets } of figures) {
    const stops = await tour(page, id, [linkTo(id, ''), linkTo(id, presets.at(-1).state)]);
    expect(faultsOf(stops, 'alerts', 'numbers')).toEqual([]);
    expect(
      stops.filter(({ beat }) => beat),
      `${id} opens whole`,
    ).toEqual([]);
    expect(stops.at(-1).preset, id).toBe(presets.at(-1).name);
  }
  await expectNoSidewaysScroll(page);
}

test.use({ viewport: SMALL_PHONE, reducedMotion: 'reduce' });

for (const slug of slugsIn(manifest))
  test(`${slug}: teaches in stories, with only what Safari 15.4 has`, async ({ page, site }) => {
    await makeOld(page);
    await page.goto(`${site}papers/${slug}/`);
    if (hasStories(slug)) {
      await test.step('it opens on its subject, and is short', () => checkOpening(page));
      await test.step('every beat shows a new picture with its text, forwards and backwards', () =>
        checkBeats(page));
      await test.step('its opening ends on the paper’s finding', () => checkFinding(page));
    }
    await test.step('each figure opens from its links', () =>
      checkLinks(page, figuresOf(manifest, slug)));
  });
