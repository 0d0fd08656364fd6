// What the frame gives every figure, tried on one.
import { ready } from '../../scripts/lib/site.ts';
import { follow, readouts, settled, swipe } from './support/figure.js';
import { expect, test } from './support/fixtures.js';

const ID = 'dial/residual-saturation';
const WHOLE = 'papers/dial/#residual-saturation?preset=trained';
const knobOf = (figure) => figure.getByRole('slider').first();
const open = async (page, address) => {
  await page.goto(address);
  return ready(page, ID);
};

test('a link scrolls to a figure far down the page and sets it', async ({ page, site }) => {
  await page.goto(
    `${site}papers/dial/?utm_source=mail#bounded-not-safe?temperature=1&copies=2&fbclid=abc.`,
  );
  const figure = page.locator('#bounded-not-safe');
  await settled(figure);
  await expect(figure).toBeInViewport({ ratio: 0.5 });
  await expect(figure.locator('[data-preset="stacked"]')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('#knob-decision-map')).toHaveAttribute('data-state', 'still');
});

test('a handle has its hint where a beat starts it, and none where a link does', async ({
  page,
  site,
}) => {
  const id = 'fair-ranking/price-deck';
  for (const [state, hints] of [
    ['beat=sixteen', ['add cards']],
    ['beat=sixteen&cards=60', []],
    ['preset=deck', ['add cards']],
    ['preset=many-cards', []],
  ]) {
    await page.goto(`${site}embed/${id}/#beat=fold`);
    const figure = await ready(page, id);
    await expect(figure.locator('.handle')).toHaveCount(0);
    await follow(figure, state);
    await expect(figure.locator('.handle')).not.toHaveCount(0);
    await expect(figure.locator('.hint'), state).toHaveText(hints);
    await page.goto('about:blank');
  }
});

test('a run of changes writes the address at its start, and then its last state', async ({
  page,
  site,
}) => {
  await page.clock.install();
  const figure = await open(page, site + WHOLE);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...args) => window.writes.push(Date.now()) && write(...args);
  });
  for (let press = 0; press < 15; press++) {
    await knobOf(figure).press('ArrowRight');
    await page.clock.runFor(100);
  }
  await page.clock.runFor(1000);
  const writes = await page.evaluate(() => window.writes);
  expect(writes.length).toBe(2);
  expect(writes[1] - writes[0]).toBeGreaterThanOrEqual(1400 + 500);
  expect(page.url()).toContain(
    `#residual-saturation?v2&c=${await knobOf(figure).getAttribute('aria-valuenow')}&seed=1`,
  );
});

test('a browser that refuses history writes still has a working figure', async ({ page, site }) => {
  await page.addInitScript(() => (history.replaceState = () => JSON.parse('refused')));
  const figure = await open(page, site + WHOLE);
  await knobOf(figure).press('End');
  expect((await readouts(figure))['film-norm']).toBeGreaterThan(1000);
});

test('retraining shows progress, keeps the picture, and ends on the latest request', async ({
  page,
  site,
}) => {
  const figure = await open(page, `${site}papers/dial/#residual-saturation?seed=5`);
  const fifth = await readouts(figure);
  await page.goto('about:blank');
  await open(page, site + WHOLE);
  const whileBusy = await figure.evaluate(async (root) => {
    const button = [...root.querySelectorAll('button')].find(
      ({ textContent }) => textContent === 'New seed',
    );
    for (let press = 0; press < 4; press++) button.click();
    await new Promise(queueMicrotask);
    return [
      root.dataset.state,
      root.querySelectorAll('progress').length,
      root.querySelectorAll('.view .panel').length,
    ];
  });
  expect(whileBusy).toEqual(['busy', 1, 3]);
  await settled(figure);
  expect(await readouts(figure)).toEqual(fifth);
});

test('a phrase moves its figure, the prose follows, and Reset undoes it', async ({
  page,
  site,
}) => {
  const figure = await open(page, site + WHOLE);
  const before = await readouts(figure);
  await page.getByRole('link', { name: 'ten thousand' }).click();
  await expect(knobOf(figure)).toHaveAttribute('aria-valuenow', '10000');
  await expect(knobOf(figure)).toBeInViewport();
  await page.getByRole('button', { name: 'Back to the text' }).click();
  await expect(page.getByRole('link', { name: 'ten thousand' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Back to the text' })).toHaveCount(0);
  await follow(figure, 'residual-saturation?seed=2');
  await expect(page.locator('[data-follows][data-name="bound"]')).toHaveText(
    (await readouts(figure)).bound.toFixed(2),
  );
  await figure.getByRole('button', { name: 'Reset' }).click();
  expect(await readouts(figure)).toEqual(before);
});

test('screen readers hear the summary once a change settles', async ({ page, site }) => {
  const figure = await open(page, `${site}embed/${ID}/`);
  await knobOf(figure).press('Home');
  await expect(figure.getByRole('status').last()).toContainText('At c = −10,000');
});

test('terms open by tap and close by Escape, and a prediction can be guessed or skipped', async ({
  page,
  site,
}) => {
  await open(page, `${site}papers/dial/`);
  await page.getByRole('button', { name: 'hidden state', exact: true }).click();
  await expect(page.locator('.definition:visible')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.locator('.definition:visible')).toHaveCount(0);

  const [first, second] = await page.locator('.predict').all();
  await first.getByRole('button').first().click();
  await expect(first.getByRole('status')).toHaveText('Not quite.');
  await expect(first.locator('details strong')).toBeVisible();
  await second.getByText('See why').click();
  await expect(second.locator('details strong')).toBeVisible();
});

test('the theme follows the system, unless ?theme overrides it', async ({ page, site }) => {
  for (const [colorScheme, theme, background] of [
    ['light', 'dark', 'rgb(20, 23, 28)'],
    ['dark', 'light', 'rgb(253, 252, 250)'],
    ['dark', '', 'rgb(20, 23, 28)'],
    ['light', '', 'rgb(253, 252, 250)'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site}embed/${ID}/?theme=${theme}`);
    await expect(page.locator('html')).toHaveCSS('background-color', background);
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a tap moves a handle, a drag holds the page still, and a swipe beside it scrolls', async ({
    page,
    site,
  }) => {
    const figure = await open(page, site + WHOLE);
    const value = async () => Number(await knobOf(figure).getAttribute('aria-valuenow'));
    const scrolled = () => page.evaluate(() => scrollY);
    const start = await scrolled();

    const grip = await knobOf(figure).locator('.reach').boundingBox();
    await swipe(page, [grip.x + grip.width / 2, grip.y + grip.height / 2], [50, 50]);
    await expect.poll(value).toBeGreaterThan(100);
    expect(await scrolled()).toBe(start);

    const track = await figure.locator('.track').first().boundingBox();
    await page.touchscreen.tap(track.x + 20, track.y + 76);
    await expect.poll(value).toBeLessThan(-10);

    await swipe(page, [track.x + track.width - 10, track.y + 110], [0, -140]);
    await expect.poll(scrolled).toBeGreaterThan(start);
  });

  test('marks keep up with a drag while another finger rests on the page', async ({
    page,
    site,
  }) => {
    const figure = await open(page, site + WHOLE);
    const { x, y } = await knobOf(figure).locator('.reach').boundingBox();
    const [finger, thumb] = [
      { id: 0, x: x + 22, y: y + 22 },
      { id: 1, x: 4, y: 400 },
    ];
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const drawing = () => figure.locator('.view').innerHTML();
    /** Longer than any mark travels. */
    const pause = () => page.waitForTimeout(500);

    await touch('touchStart', finger);
    await touch('touchStart', finger, thumb);
    await pause();
    const before = await drawing();
    await touch('touchMove', { ...finger, x: finger.x + 50, y: finger.y + 50 }, thumb);
    await expect.poll(drawing).not.toBe(before);
    const atOnce = await drawing();
    await pause();
    expect(await drawing()).toBe(atOnce);
  });
});

test.describe('when things fail', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  for (const [what, pattern] of [
    ['every script', /\.js$/],
    ['the figure’s script', /residual-saturation\.view/],
  ]) {
    test(`without ${what}, the still stays and Retry recovers the link’s state`, async ({
      page,
      site,
    }) => {
      await page.route(pattern, (route) => route.abort());
      await page.goto(`${site}papers/dial/#residual-saturation?c=3`);
      const figure = page.locator('#residual-saturation');
      await expect(figure).toHaveAttribute('data-state', 'error');
      await expect(figure.getByRole('alert')).toContainText('did not load');
      await expect(figure.locator('.panel > svg:visible').first()).toBeVisible();
      await page.unroute(pattern);
      await figure.getByRole('button', { name: 'Retry' }).click();
      await settled(figure);
      await expect(knobOf(figure)).toHaveAttribute('aria-valuenow', '3');
    });
  }

  test('a figure still wakes when an unrelated script fails', async ({ page, site }) => {
    await page.route(/Offline\..*\.js$/, (route) => route.abort());
    await open(page, `${site}papers/dial/`);
    const later = await ready(page, 'dial/bounded-not-safe');
    await expect(later.getByRole('alert')).toHaveCount(0);
  });

  test('when the model cannot start, the last picture stays and Retry runs it', async ({
    page,
    site,
  }) => {
    const figure = await open(page, site + WHOLE);
    const before = await readouts(figure);
    await page.evaluate(() => ([window.RealWorker, window.Worker] = [Worker, undefined]));
    await figure.getByRole('button', { name: 'New seed' }).click();
    await expect(figure).toHaveAttribute('data-state', 'error');
    await expect(figure.getByRole('alert')).toContainText('worker');
    expect(await readouts(figure)).toEqual(before);
    await page.evaluate(() => (window.Worker = window.RealWorker));
    await figure.getByRole('button', { name: 'Retry' }).click();
    await settled(figure);
    expect(await readouts(figure)).not.toEqual(before);
  });
});
