import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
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
/** axe cannot tell what lies behind a drawing's text. It would try at length, and give no verdict. */
const NO_DRAWN_CONTRAST = `axe.configure({ rules: [{ id: 'color-contrast', selector: ':not(svg *)' }] })`;
const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectAccessible(page) {
  for (const frame of page.frames()) await frame.evaluate(`${axeSource}\n;${NO_DRAWN_CONTRAST}`);
  // Only contrast differs between the themes.
  const themes = { light: AXE, dark: { ...AXE, runOnly: ['color-contrast'] } };
  for (const [colorScheme, options] of Object.entries(themes)) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (given) => (await window.axe.run(given)).violations,
      options,
    );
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
