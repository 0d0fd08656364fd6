// PaintGrid, through a figure whose grid has six columns and five rows.
import { ready } from '../../scripts/lib/site.ts';
import { swipe } from './support/figure.js';
import { expect, test } from './support/fixtures.js';

const ID = 'expected-harm/paint-the-refusals';

async function openBlank(page, site) {
  await page.goto(`${site}embed/${ID}/#preset=blank`);
  const cells = (await ready(page, ID)).getByRole('gridcell');
  return {
    cells,
    painted: () =>
      cells.evaluateAll((all) => all.flatMap((cell, i) => (cell.ariaSelected === 'true' ? i : []))),
    async centre(cell) {
      const { x, y, width, height } = await cells.nth(cell).boundingBox();
      return [x + width / 2, y + height / 2];
    },
  };
}

test('a quick stroke paints every cell it crosses, or erases if it starts on paint', async ({
  page,
  site,
}) => {
  const { painted, centre } = await openBlank(page, site);
  async function stroke(from, to) {
    await page.mouse.move(...(await centre(from)));
    await page.mouse.down();
    await page.mouse.move(...(await centre(to)));
    await page.mouse.up();
  }
  await stroke(6, 10);
  await page.mouse.move(...(await centre(29)));
  await expect.poll(painted).toEqual([6, 7, 8, 9, 10]);
  await stroke(9, 11);
  await expect.poll(painted).toEqual([6, 7, 8]);
});

test('the grid is one tab stop, where arrows move and Space paints', async ({ page, site }) => {
  const { cells, painted } = await openBlank(page, site);
  await cells.first().focus();
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expect.poll(painted).toEqual([7]);
  await expect(cells.nth(7)).toBeFocused();
  await expect(cells.and(page.locator('[tabindex="0"]'))).toHaveCount(1);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a sideways stroke paints, and an upward swipe only scrolls', async ({ page, site }) => {
    const { painted, centre } = await openBlank(page, site);
    const [from, to] = [await centre(6), await centre(9)];
    await swipe(page, from, [to[0] - from[0], 0]);
    await expect.poll(painted).toEqual([6, 7, 8, 9]);
    await swipe(page, await centre(27), [0, -150]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await painted()).toEqual([6, 7, 8, 9]);
  });

  test('a tap toggles one cell', async ({ page, site }) => {
    const { painted, centre } = await openBlank(page, site);
    for (const cell of [3, 14, 3]) await page.touchscreen.tap(...(await centre(cell)));
    await expect.poll(painted).toEqual([14]);
  });
});
