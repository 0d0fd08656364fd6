import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { changeFragment, readoutsIn } from '../../../scripts/lib/probe.ts';

export const readouts = (figure) => figure.evaluate(readoutsIn);

export function expectSameReadouts(actual, expected) {
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  for (const [name, value] of Object.entries(expected)) {
    expect(Math.abs(actual[name] - value), name).toBeLessThanOrEqual(
      1e-6 * Math.max(1, Math.abs(value)),
    );
  }
}

export const settled = (figure) => expect(figure).toHaveAttribute('data-state', 'ready');

/** Changes the fragment of the open page, as a reader editing the address would. */
export async function follow(figure, fragment) {
  await figure.page().evaluate(changeFragment, fragment);
  await settled(figure);
}

/** Every rule runs, but axe describes no element that passed, and works out no selectors. */
const AXE = { resultTypes: ['violations'], selectors: false };
// The builder would send the unminified source, and run it twice.
const minified = createRequire(import.meta.resolve('@axe-core/playwright')).resolve(
  'axe-core/axe.min.js',
);
const axeSource = `if (!window.axe) { ${readFileSync(minified, 'utf8')}\n}`;

export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Only contrast differs between the themes, and the first run leaves axe in the page.
    const { violations } = await (colorScheme === 'light'
      ? new AxeBuilder({ page, axeSource }).setLegacyMode().options(AXE).analyze()
      : page.evaluate(
          (options) => window.axe.run({ ...options, runOnly: ['color-contrast'] }),
          AXE,
        ));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}

/** Drags a finger across the screen. */
export async function swipe(page, [x, y], [dx, dy]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (let i = 1; i <= 8; i++)
    await touch('touchMove', [{ x: x + (dx * i) / 8, y: y + (dy * i) / 8 }]);
  await touch('touchEnd', []);
}
