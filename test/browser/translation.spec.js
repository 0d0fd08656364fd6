// A page that the browser has translated.
import { readBeat, SMALL_PHONE } from '../../scripts/lib/beats.ts';
import { explore, ready } from '../../scripts/lib/site.ts';
import { follow } from './support/figure.js';
import { expect, manifest, test } from './support/fixtures.js';
import { translate } from './support/translator.js';

test.use({ viewport: SMALL_PHONE, reducedMotion: 'reduce' });

const ID = 'dial/residual-saturation';
const entryOf = (id) => manifest.find((entry) => entry.id === id);

/** All that a figure says, in HTML and in its drawings. What it speaks comes later. */
const wordsOf = (figure) =>
  figure.evaluate((root) => {
    const copy = root.cloneNode(true);
    for (const other of copy.querySelectorAll('.whole, [role=status]')) other.remove();
    return copy.textContent.replace(/\s+/g, '');
  });

async function expectTranslationOf(figure, english) {
  await expect
    .poll(async () => (await wordsOf(figure)).toUpperCase())
    .toBe((await wordsOf(english)).toUpperCase());
  // A lone letter is a symbol, and stays.
  const left = figure.locator(':is(.stage text, .stage button, dt, .lines p):not(.whole *)');
  await expect.poll(async () => (await left.allTextContents()).join(' ')).not.toMatch(/[a-z]{2}/);
}

test('a figure’s words translate, its numbers stay live, and the original comes back', async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  for (const one of [other, page]) await one.goto(`${site}embed/${ID}/`);
  const [english, figure] = [await ready(other, ID), await ready(page, ID)];
  await page.evaluate(translate);
  const { presets, beats } = entryOf(ID);
  for (const link of [
    ...presets.map(({ state }) => state),
    'c=junk',
    ...beats.map(({ name }) => `beat=${name}`),
    'c=3',
  ]) {
    for (const one of [english, figure]) await follow(one, link);
    await expectTranslationOf(figure, english);
  }
  await page.evaluate(() => window.showOriginal());
  await expect.poll(() => wordsOf(figure)).toBe(await wordsOf(english));
});

test('a story that was translated before it woke follows its beats', async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  for (const one of [other, page]) await one.goto(`${site}papers/dial/`);
  await page.evaluate(translate);
  const id = 'dial/build-the-bound';
  await expect(page.locator(`[data-figure="${id}"]`)).toHaveAttribute('data-state', 'still');
  const [english, figure] = [await ready(other, id), await ready(page, id)];
  for (const { name } of entryOf(id).beats) {
    for (const one of [other, page]) await readBeat(one, id, name);
    await expectTranslationOf(figure, english);
  }
  for (const one of [other, page]) await explore(one, id);
  await expectTranslationOf(figure, english);
  await expect(figure.locator('.whole')).toHaveCount(1);
});

test('mathematics and code are left alone, and a right guess is still right', async ({
  page,
  site,
}) => {
  for (const path of ['teach/', 'papers/dial/']) {
    await page.goto(site + path);
    await page.evaluate(translate);
    await expect(page.locator('h1 font')).not.toHaveCount(0);
    await expect(page.locator(':is(.katex, code, pre, output, .value[title]) font')).toHaveCount(0);
  }
  const prediction = page.locator('.predict').first();
  const answer = await prediction.getAttribute('data-answer');
  await prediction.getByRole('button', { name: answer.toUpperCase(), exact: true }).click();
  await expect(prediction.locator('.verdict')).toHaveText(/That’s it/i);
});
