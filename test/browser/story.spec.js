// What the story system gives every story, tried on one article.
import { paragraphOf, readBeat, SMALL_PHONE } from '../../scripts/lib/beats.ts';
import { explore, ready } from '../../scripts/lib/site.ts';
import { follow, readouts, settled } from './support/figure.js';
import { expect, manifest, test } from './support/fixtures.js';

test.use({ viewport: SMALL_PHONE });

const [OPENING, LATER] = ['dial/one-typo', 'dial/build-the-bound'];
const BEATS = manifest.find(({ id }) => id === OPENING).beats.map(({ name }) => name);
const rootOf = (page, id) => page.locator(`[data-figure="${id}"]`);
const button = (figure, name) => figure.getByRole('button', { name, exact: true });

/** The beat is drawn, and its paragraph is the current one, in view beside the whole stage. */
async function expectAt(page, id, beat) {
  await expect(rootOf(page, id)).toHaveAttribute('data-showing', beat);
  await expect(paragraphOf(page, id, beat)).toHaveAttribute('aria-current', 'step');
  await expect(paragraphOf(page, id, beat)).toBeInViewport();
  await expect(rootOf(page, id)).toBeInViewport({ ratio: 0.99 });
}

test('the wheel passes through every beat in order, and back', async ({ page, site }) => {
  await page.goto(`${site}papers/dial/`);
  const figure = await ready(page, OPENING);
  const seen = [];
  for (const [distance, last] of [
    [90, BEATS.at(-1)],
    [-90, BEATS[0]],
  ]) {
    do {
      await page.mouse.wheel(0, distance);
      const beat = await figure.evaluate(async ({ dataset }) => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        return dataset.showing;
      });
      if (beat !== seen.at(-1)) seen.push(beat);
    } while (seen.at(-1) !== last);
  }
  expect(seen).toEqual([...BEATS, ...BEATS.toReversed().slice(1)]);
});

test('a link, a reload, Back and a turn of the phone each give the right beat', async ({
  page,
  site,
}) => {
  await page.goto(`${site}papers/dial/#build-the-bound?beat=level`);
  await expectAt(page, LATER, 'level');
  await readBeat(page, LATER, 'frozen');
  await page.reload();
  await expectAt(page, LATER, 'frozen');
  await page.evaluate(() => (location.hash = 'one-typo?beat=stop'));
  await expectAt(page, OPENING, 'stop');
  await page.goBack();
  await expectAt(page, LATER, 'frozen');
  for (const [width, height] of [
    [664, 390],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    await expectAt(page, LATER, 'frozen');
  }
});

test('an unknown beat opens the story’s start, with a notice', async ({ page, site }) => {
  await page.goto(`${site}papers/dial/#build-the-bound?beat=%3Cb%3Egone`);
  await expectAt(page, LATER, 'raw');
  await expect(rootOf(page, LATER).getByRole('alert')).toContainText('“<b>gone”');
});

test('Back, Next and the keyboard’s focus do the same as scrolling', async ({ page, site }) => {
  await page.goto(`${site}papers/dial/`);
  const figure = await ready(page, OPENING);
  await button(figure, 'Next').focus();
  for (const beat of [...BEATS.slice(1), BEATS.at(-1)]) {
    await page.keyboard.press('Enter');
    await expectAt(page, OPENING, beat);
  }
  await expect(figure.getByRole('status').first()).toContainText('Step 8 of 8');
  await button(figure, 'Back').press('Enter');
  await expectAt(page, OPENING, BEATS.at(-2));
  await button(figure, 'Explore').focus();
  await page.keyboard.press('Tab');
  await expectAt(page, OPENING, 'typo');
});

test('a reader’s change lasts until a beat names it, and rewrites no paragraph', async ({
  page,
  site,
}) => {
  await page.goto(`${site}papers/dial/#build-the-bound?beat=raw`);
  const figure = await readBeat(page, LATER, 'raw');
  const text = await page.locator('.value').allTextContents();
  await figure.getByRole('slider').press('Home');
  await figure.getByRole('button', { name: 'Learn the gate' }).click();
  await readBeat(page, LATER, 'level');
  await expect(figure.getByRole('slider')).toHaveAttribute('aria-valuenow', '-10000');
  await expect(figure.getByRole('button', { name: 'Learn the gate' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  expect(await page.locator('.value').allTextContents()).toEqual(text);
});

test('a phrase in a beat acts on the stage', async ({ page, site }) => {
  await page.goto(`${site}papers/dial/#one-typo?beat=ice`);
  const figure = await readBeat(page, OPENING, 'ice');
  await paragraphOf(page, OPENING, 'ice').getByRole('link').click();
  await expect(figure.getByRole('slider')).toHaveAttribute('aria-valuenow', '-1');
  await expectAt(page, OPENING, 'ice');
});

test('Explore opens the whole instrument on the beat’s state, and returns to that beat', async ({
  page,
  site,
}) => {
  await page.goto(`${site}papers/dial/#build-the-bound?beat=frozen`);
  const figure = await readBeat(page, LATER, 'frozen');
  await button(figure, 'Explore').click();
  await expect(figure.locator('[data-preset="frozen-gate"]')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect(figure.locator('[data-preset]').first()).toBeInViewport();
  await expect(figure.locator('.view .panel').first()).toBeInViewport({ ratio: 1 });
  await figure.locator('[data-preset="raw-knob"]').click();
  await button(figure, 'Back to the story').click();
  await expectAt(page, LATER, 'frozen');
  await expect(button(figure, 'Explore')).toBeFocused();
  expect((await readouts(figure)).overshoot).toBeLessThanOrEqual(1);
});

test('two changed figures survive a link within the page, a reload and Back', async ({
  page,
  site,
}) => {
  await page.goto(`${site}papers/dial/`);
  const states = { [OPENING]: 'end-stop', [LATER]: 'raw-knob' };
  for (const [id, preset] of Object.entries(states))
    await (await explore(page, id)).locator(`[data-preset="${preset}"]`).click();
  await page.locator('.contents a').last().click();
  for (const move of [() => page.reload(), () => page.goBack()]) {
    await move();
    for (const [id, preset] of Object.entries(states))
      await expect(
        (await ready(page, id)).locator('[data-preset][aria-pressed=true]'),
      ).toHaveAttribute('data-preset', preset);
  }
});

for (const [reducedMotion, travels] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with ${reducedMotion} on motion, what persists ${travels ? 'travels' : 'cuts'}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await page.goto(`${site}embed/${OPENING}/#beat=ice`);
    const figure = await ready(page, OPENING);
    await page.clock.pauseAt(Date.now() + 60_000);
    const door = async () =>
      Math.round((await figure.getByText('squeaky door?').first().boundingBox()).y);
    const places = [await door()];
    await button(figure, 'Next').dispatchEvent('click');
    for (const wait of [200, 600]) {
      await page.clock.runFor(wait);
      places.push(await door());
    }
    expect(new Set(places).size).toBe(travels ? 3 : 2);
  });
}

test('a new layer fades in and its line draws itself, and both end whole', async ({
  page,
  site,
}) => {
  const id = 'dial/residual-saturation';
  await page.goto(`${site}embed/${id}/#beat=wider`);
  const figure = await ready(page, id);
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await button(figure, 'Next').dispatchEvent('click');
  const layer = figure.locator('.layer:has(.line.method)');
  await expect(layer).toHaveCSS('opacity', '0');
  await expect(layer.locator('.line.method')).toHaveCSS('stroke-dasharray', '0px, 2px');
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(layer).toHaveCSS('opacity', '1');
  await expect(layer.locator('.line.method')).toHaveCSS('stroke-dasharray', 'none');
});

test('an embed shows a beat, only some parts, or else the whole instrument', async ({
  page,
  site,
}) => {
  const panels = (figure) => figure.locator('.panel');
  await page.goto(`${site}embed/${LATER}/`);
  const figure = await ready(page, LATER);
  await expect(panels(figure)).toHaveCount(2);
  await follow(figure, 'beat=tight');
  await expect(figure).toHaveAttribute('data-showing', 'tight');
  await button(figure, 'Next').click();
  await expect(figure.locator('.headline')).toContainText('A frozen gate');
  await expect.poll(() => page.url()).toContain('#v2&beat=frozen');

  await page.goto(`${site}embed/${LATER}/?show=slots,swing,gone`);
  await settled(figure);
  await expect(panels(figure)).toHaveCount(1);
  await expect(figure.locator('output:visible')).toHaveCount(1);
  await expect(figure.getByRole('alert')).toContainText('“gone”');
});
