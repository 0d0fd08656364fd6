import { readFileSync } from 'node:fs';
import { explore, LAPTOP, ready } from '../../scripts/lib/site.ts';
import { readouts, settled } from './support/figure.js';
import { expect, manifest, test } from './support/fixtures.js';
import { hostPage, openShare } from './support/hosts.js';

test.use({ viewport: LAPTOP });

const ID = 'dial/build-the-bound';
const presets = manifest.find(({ id }) => id === ID).presets.map(({ name }) => name);
const pressed = (figure) => figure.locator('[data-preset][aria-pressed="true"]');
const reveal = (file) => readFileSync(`node_modules/reveal.js/dist/${file}`, 'utf8');

/** Opens these slides in reveal.js, and gives the check that it is on a slide. */
async function hostDeck(page, slides) {
  await hostPage(
    page,
    `<style>${reveal('reveal.css')}</style><div class="reveal"><div class="slides">${slides}</div></div>
    <script>${reveal('reveal.js').replaceAll('</script', '<\\/script')}</script><script>Reveal.initialize({ transition: 'none' })</script>`,
  );
  await page.locator('.reveal.ready').waitFor();
  return (index) =>
    expect.poll(() => page.evaluate(() => window.Reveal.getIndices().h)).toBe(index);
}

test('in reveal.js, a clicker steps the presets after a slider was touched, then moves the deck', async ({
  page,
  site,
}) => {
  await page.goto(`${site}embed/${ID}/`);
  const dialog = await openShare(await ready(page, ID));
  await dialog.getByLabel('Platform').selectOption('reveal.js');
  const slides = `<section>Before</section>${await dialog.getByLabel('Snippet').inputValue()}<section>After</section><section>End</section>`;
  const expectSlide = await hostDeck(page, slides);
  const expectDeckFocused = () =>
    expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe('IFRAME');
  await page.keyboard.press('PageDown');
  await expectSlide(1);

  const figure = page.frameLocator('iframe').locator('[data-figure][data-slide]');
  await settled(figure);
  const slider = figure.locator('[type=range]');
  await slider.click({ position: { x: 40, y: 15 } });
  await expect(pressed(figure)).toHaveCount(0);
  for (const name of presets.slice(1)) {
    await page.keyboard.press('PageDown');
    await expect(pressed(figure)).toHaveAttribute('data-preset', name);
    await expectSlide(1);
  }
  await expect(figure.locator('.lines .shown')).toContainText('only large features');
  const before = await slider.inputValue();
  await page.keyboard.press('PageDown');
  await expectSlide(2);
  expect(await slider.inputValue()).toBe(before);

  // The deck has the clicker back, in both directions.
  await expectDeckFocused();
  await page.keyboard.press('PageUp');
  await expectSlide(1);
  await figure.locator('figcaption').click();
  for (const name of presets.slice(0, -1).reverse()) {
    await page.keyboard.press('PageUp');
    await expect(pressed(figure)).toHaveAttribute('data-preset', name);
  }
  await page.keyboard.press('PageUp');
  await expectSlide(0);
});

test('Present fills the window from an article, and Escape returns to the same place', async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  await page.goto(`${site}papers/dial/`);
  const figure = await explore(page, ID);
  await figure.getByRole('button', { name: 'Present' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeHidden();
  await expect(figure).toBeInViewport({ ratio: 0.99 });
  expect((await figure.boundingBox()).width).toBeGreaterThan(1100);
  await page.keyboard.press('PageDown');
  await expect(pressed(figure)).toHaveAttribute('data-preset', presets[1]);
  await page.keyboard.press('Escape');
  await expect(figure.getByRole('button', { name: 'Present' })).toBeFocused();
  await expect(figure).toBeInViewport({ ratio: 0.9 });
});

test('a handle follows the pointer on a scaled slide', async ({ page, site }) => {
  await page.goto(`${site}embed/${ID}/?mode=slide`);
  await ready(page, ID);
  const handle = page.locator('[data-slide] .handle .reach');
  const from = await handle.boundingBox();
  await page.mouse.move(from.x + 20, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(from.x - 130, from.y + 20);
  expect(Math.abs((await handle.boundingBox()).x - (from.x - 150))).toBeLessThan(3);
});

test('an embed reports its height to Canvas, up and down, and then rests', async ({
  page,
  site,
}) => {
  await hostPage(
    page,
    `<script>
      window.heights = [];
      addEventListener('message', ({ data }) => {
        if (data.subject === 'lti.frameResize') heights.push((document.querySelector('iframe').height = data.height));
      });
    </script>
    <iframe sandbox="allow-scripts" hidden width="700" height="150" src="${site}embed/${ID}/"></iframe>`,
  );
  const figure = page.frameLocator('iframe').locator('[data-figure]');
  const heights = () => page.evaluate(() => window.heights);
  await settled(figure);
  expect(await heights()).toEqual([]);
  await page.locator('iframe').evaluate((iframe) => (iframe.hidden = false));
  await expect.poll(async () => (await heights()).length).toBe(1);
  await expect
    .poll(() => figure.evaluate(() => document.documentElement.scrollHeight - innerHeight))
    .toBe(0);

  const [closed] = await heights();
  await figure.getByText('What is simulated here').click();
  await expect.poll(async () => (await heights()).at(-1)).toBeGreaterThan(closed);
  await figure.getByText('What is simulated here').click();
  await expect.poll(async () => (await heights()).at(-1)).toBe(closed);
  await figure.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await heights()).toHaveLength(3);
});

test('in reveal.js, a clicker walks a story, returns to the instructor’s own state, and hands on', async ({
  page,
  site,
}) => {
  const { beats } = manifest.find(({ id }) => id === ID);
  await page.goto(`${site}embed/${ID}/#beat=${beats.at(-2).name}&c=7`);
  const own = await readouts(await ready(page, ID));
  const dialog = await openShare(await ready(page, ID));
  await dialog.getByLabel('Platform').selectOption('reveal.js');
  const alone = await dialog.getByLabel('Snippet').inputValue();
  await dialog.getByRole('button', { name: 'Whole story' }).click();
  await expect(dialog.frameLocator('iframe').locator('[data-slide] .headline')).toHaveText(
    beats[0].headline,
  );

  const expectSlide = await hostDeck(
    page,
    `${alone.replace('&amp;steps=off', '')}${alone}<section>End</section>`,
  );
  const [walking, staying] = [0, 1].map((i) =>
    page.frameLocator('iframe').nth(i).locator('[data-slide]'),
  );
  await walking.locator('.headline').click();
  await page.keyboard.press('PageDown');
  await expect(walking).toHaveAttribute('data-showing', beats.at(-1).name);
  await page.keyboard.press('PageUp');
  await expect(walking).toHaveAttribute('data-showing', beats.at(-2).name);
  expect(await readouts(walking)).toEqual(own);
  expect(await walking.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expectSlide(1);
  await staying.locator('.headline').click();
  await page.keyboard.press('PageDown');
  await expectSlide(2);
  await expect(staying).toHaveAttribute('data-showing', beats.at(-2).name);
});
