// The checks that other tests lean on must be able to fail.
import { inspectBeat } from '../../scripts/lib/beats.ts';
import { serve } from '../../scripts/lib/server.ts';
import { expectAccessible } from './support/figure.js';
import { expect, FOLDER, test } from './support/fixtures.js';
import { checkPointer } from './support/pointer.js';
import { test as inSharedTab } from './support/tab.js';
import { faultsOf, tour } from './support/tour.js';

async function expectWatched(pages, faults) {
  // Our own server, under a name that counts as another host.
  const { server, url } = await serve(FOLDER);
  const elsewhere = url.replace('127.0.0.1', 'localhost');
  let connections = 0;
  server.on('connection', () => connections++);
  for (const page of pages) {
    await page.evaluate(() => console.error('On purpose'));
    await expect(page.goto(elsewhere)).rejects.toThrow();
    expect(faults.splice(0)).toEqual(['On purpose', `Request to ${elsewhere}`]);
  }
  server.close();
  expect(connections).toBe(0);
}

test('every page is watched, however it was opened', async ({ browser, page, faults }) => {
  const others = [await browser.newPage(), await (await browser.newContext()).newPage()];
  await expectWatched([page, ...others], faults);
});

inSharedTab('the shared tab is watched', ({ page, faults }) => expectWatched([page], faults));

test('a figure with nothing to operate fails the pointer check', async ({ page }) => {
  await page.setContent('<figure><div class="view"><svg></svg></div></figure>');
  await expect(checkPointer(page, page.locator('figure'))).rejects.toThrow('nothing');
});

/** A figure that takes a moment to draw whatever markup its link holds. */
const FIGURE = `<figure data-figure="a/b" style="width: 200px"></figure><script>
  const root = document.querySelector('figure');
  onhashchange = () => {
    const markup = decodeURIComponent(location.hash.slice(1));
    root.dataset.state = 'busy';
    if (markup !== 'hang') setTimeout(() => ((root.innerHTML = markup), (root.dataset.state = 'ready')), 50);
  };
</script>`;

test('a tour waits for each state, and finds each kind of fault', async ({ page }) => {
  await page.setContent(FIGURE);
  const cases = [
    ['<svg><path data-d="M0,NaN"/></svg>', 'numbers', 'NaN'],
    ['<output data-readout="loss" data-value="none"></output>', 'numbers', 'loss is none'],
    ['<p role="alert">Oops</p>', 'alerts', 'Oops'],
    ['<p style="margin-left: 190px">Outside</p>', 'labels', 'clipped: "Outside"'],
    ['<p style="font-size: 11px">Tiny</p>', 'labels', 'small: "Tiny"'],
  ];
  const links = [...cases.map(([markup]) => encodeURIComponent(markup)), 'Sound'];
  const stops = await tour(page, 'a/b', links, { smallest: 12 });
  for (const [i, [, kind, fault]] of cases.entries())
    expect(stops[i][kind]).toEqual([expect.stringContaining(fault)]);
  expect(faultsOf(stops, 'alerts', 'numbers', 'labels')).toHaveLength(cases.length);
});

test('a tour fails on a figure that never gets ready, or never fits its slide', async ({
  page,
}) => {
  await page.setContent(FIGURE);
  await tour(page, 'a/b', ['Sound']);
  const options = { slide: true, patience: 100 };
  await expect(tour(page, 'a/b', ['Sound'], options)).rejects.toThrow('to fit its slide');
  await expect(tour(page, 'a/b', ['hang'], options)).rejects.toThrow('to be ready');
});

test('a beat with too many words and an empty picture is faulted', async ({ page }) => {
  await page.setContent(`<div>
    <figure data-figure="a/b" data-state="ready" data-showing="c"><div class="stage"><div class="panel">
      <svg viewBox="0 0 300 150"><text y="20" font-size="4">${'word '.repeat(21)}</text></svg>
    </div></div></figure>
    <p data-beat="b/c" aria-current="step">${'word '.repeat(61)}</p>
  </div>`);
  expect((await inspectBeat(page, 'a/b', 'c', true)).faults).toEqual([
    'the panel is all but empty',
    expect.stringMatching(/^small/),
    'the paragraph has 61 words, over 60',
    'the first picture has 21 words, over 20',
  ]);
});

test('an image with no text fails the accessibility check', async ({ page }) => {
  await page.setContent('<img src="data:,">');
  await expect(expectAccessible(page)).rejects.toThrow('image-alt');
});

test('text that is faint only in the dark fails the accessibility check', async ({ page }) => {
  await page.setContent(`<html lang="en"><title>Faint</title>
    <style>@media (prefers-color-scheme: dark) { h1 { color: #ddd } }</style>
    <main><h1>Faint words</h1></main>`);
  await expect(expectAccessible(page)).rejects.toThrow('color-contrast');
});
