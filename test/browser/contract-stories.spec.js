// What every story must do. A new beat is checked here on arrival.
import { readFileSync } from 'node:fs';
import {
  inspectBeat,
  readBeat,
  SMALL_LAPTOP,
  SMALL_PHONE,
  storiesIn,
  wordsIn,
} from '../../scripts/lib/beats.ts';
import { BUDGETS } from '../../scripts/lib/budgets.ts';
import { slugsIn } from '../../scripts/lib/site.ts';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';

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

async function checkBeats(page) {
  const beats = (await storiesIn(page)).flatMap((id) =>
    beatsOf(id).map((name, i) => ({ id, name, first: !i })),
  );
  const drawn = [];
  let before;
  for (const { id, name, first } of beats) {
    const beat = await inspectBeat(page, id, name, first);
    expect(beat.current, `${id}, ${name} is the current paragraph`).toBe(true);
    expect.soft(beat.faults, `${id}, ${name}, on a phone`).toEqual([]);
    const picture = await page.screenshot({
      clip: beat.picture,
      type: 'jpeg',
      caret: 'initial',
    });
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

test.use({ viewport: SMALL_PHONE, reducedMotion: 'reduce' });

for (const slug of slugsIn(manifest).filter(hasStories))
  test(`${slug}: teaches in stories`, async ({ page, site }) => {
    await page.goto(`${site}papers/${slug}/`);
    await test.step('it opens on its subject, and is short', () => checkOpening(page));
    await test.step('every beat shows a new picture with its text, forwards and backwards', () =>
      checkBeats(page));
    await test.step('its opening ends on the paper’s finding', async () => {
      const [id] = await storiesIn(page);
      const figure = await readBeat(page, id, beatsOf(id).at(-1));
      await expect(figure.locator('.steps .tag')).toHaveText('Reported');
    });
  });
