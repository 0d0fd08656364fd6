// The two games. Their running state is outside the link, so the contract misses it.
import { ready } from '../../scripts/lib/site.ts';
import { readouts } from './support/figure.js';
import { expect, test } from './support/fixtures.js';

async function openGame(page, site, state = '') {
  await page.goto(`${site}papers/dyna-saur/#try-to-topple-it?${state}`);
  const figure = await ready(page, 'dyna-saur/try-to-topple-it');
  const pole = figure.locator('.stage [data-pole]');
  const lean = async () => Number(/rotate\((.*)\)/.exec(await pole.getAttribute('transform'))[1]);
  /** Counts in frames, so that a slow machine changes nothing. */
  const moves = () =>
    pole.evaluate(async (node) => {
      const seen = new Set();
      for (let frame = 0; frame < 30; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(node.getAttribute('transform'));
      }
      return seen.size > 1;
    });
  return { figure, lean, moves, score: figure.locator('.stage [data-score]') };
}

test('arrow keys and a thumb push, and only the filter keeps the pole up', async ({
  page,
  site,
}) => {
  const { figure, lean, score } = await openGame(page, site, 'round=12');
  const before = await readouts(figure);
  // A cart pushed one way leaves its pole leaning the other.
  for (const [key, side] of [
    ['ArrowLeft', 1],
    ['ArrowRight', -1],
  ]) {
    await page.keyboard.down(key);
    await expect.poll(async () => side * (await lean())).toBeGreaterThan(18);
    await page.keyboard.up(key);
  }
  const { x, y, height } = await figure.locator('.panel > svg').first().boundingBox();
  await page.mouse.move(x + 30, y + 0.86 * height);
  await page.mouse.down();
  await expect(figure.getByRole('slider', { name: 'Push' })).toHaveAttribute(
    'aria-valuetext',
    '10 newtons left',
  );
  await expect.poll(lean).toBeGreaterThan(18);
  await page.mouse.up();
  await expect(score).toContainText('falls 0');

  await figure.getByRole('switch').click();
  await expect(score).toContainText(/falls ([2-9]|\d\d)/);
  expect(await readouts(figure)).toEqual(before);
});

test('it plays by itself, and rests offscreen or when paused', async ({ page, site }) => {
  const { figure, moves } = await openGame(page, site);
  await expect.poll(moves).toBe(true);
  await page.getByRole('heading', { name: 'Exercises' }).scrollIntoViewIfNeeded();
  await expect.poll(moves).toBe(false);
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(moves).toBe(true);
  await figure.getByRole('button', { name: 'Pause' }).click();
  expect(await moves()).toBe(false);
});

test('under reduced motion it waits, and moves one step at a time', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { figure, lean, moves } = await openGame(page, site);
  expect(await moves()).toBe(false);
  const leans = [await lean()];
  await figure.getByRole('slider', { name: 'Push' }).press('ArrowLeft');
  leans.push(await lean());
  await figure.getByRole('button', { name: 'Step forward' }).click();
  leans.push(await lean());
  expect(leans[1]).toBeGreaterThan(leans[0]);
  expect(leans[2]).toBeGreaterThan(leans[1]);
  expect(await moves()).toBe(false);
});

test('the stick sails the boat, and only the filter keeps it above the falls', async ({
  page,
  site,
}) => {
  for (const [learner, lost] of [
    ['none', 1],
    ['fog', 0],
  ]) {
    await page.goto('about:blank');
    await page.goto(
      `${site}embed/dyna-saur/above-the-falls/#learner=${learner}&round=12&stick=0,0`,
    );
    const figure = await ready(page, 'dyna-saur/above-the-falls');
    const boat = figure.locator('[data-boat]');
    for (let i = 0; i < 5; i++)
      await figure.getByRole('slider', { name: 'stick' }).press('ArrowDown');
    // Either the boat is lost, or the filter's arrow appears on it.
    await expect(boat.locator(lost ? '.harm' : '.method')).toBeAttached({ timeout: 30_000 });
    await expect(boat.locator('.harm')).toHaveCount(lost);
  }
});
