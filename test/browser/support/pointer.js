import { expect } from '@playwright/test';
import { settled } from './figure.js';

async function drag(page, figure, handle) {
  const { x, y, width, height } = await handle.locator('.reach').boundingBox();
  expect(width, 'a handle’s touch area').toBeGreaterThanOrEqual(44);
  const seen = new Set();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const [dx, dy] of [
    [0, 0],
    [50, -50],
    [-50, 50],
    [50, 50],
  ]) {
    await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy);
    seen.add(
      await figure
        .locator('.handle')
        .evaluateAll((all) => all.map((one) => one.ariaValueText).join()),
    );
  }
  await page.mouse.up();
  expect(seen.size, 'dragging moves the first handle').toBeGreaterThan(1);
}

/** A control proves itself by changing the figure's link, which names its whole state. */
const changingState = (act) => async (page, figure, control) => {
  const before = page.url();
  await act(control, await control.boundingBox());
  await expect.poll(() => page.url(), `a pointer operates ${control}`).not.toBe(before);
  await settled(figure);
};

const click = changingState((control) => control.click());
const slide = changingState(async (slider, { width, height }) => {
  const far = Number(await slider.inputValue()) < 0.5 ? 0.9 : 0.1;
  await slider.click({ position: { x: far * width, y: height / 2 } });
});

/** The most direct first. */
const CONTROLS = {
  '.handle': drag,
  '.paintable': click,
  '.tap:not([aria-pressed=true])': click,
  '[type=range]': slide,
  '.switch': click,
  '.choice label:not(:has(:checked))': click,
};

/** Operates one of the view's controls with the mouse, and fails if it has none. */
export async function checkPointer(page, figure) {
  for (const [selector, operate] of Object.entries(CONTROLS)) {
    const control = figure.locator(`.view ${selector}`).first();
    if (!(await control.count())) continue;
    await control.scrollIntoViewIfNeeded();
    return operate(page, figure, control);
  }
  throw new Error('The figure has nothing that a pointer can operate.');
}
