import type { Page } from '@playwright/test';
import { ready } from './site.ts';

const PASSES = 20;
const REST_MS = 1000;

/**
 * Scrolls through an open article twenty times. Gives how much the heap grew over the second ten,
 * and how many frames and timers then run in a second, with every figure off screen.
 */
export async function wear(page: Page): Promise<{ growth: number; idle: number }> {
  for (const figure of await page.locator('[data-figure]').all())
    await ready(page, (await figure.getAttribute('data-figure'))!);
  const session = await page.context().newCDPSession(page);
  async function heapAfter(passes: number): Promise<number> {
    await page.evaluate(async (passes) => {
      for (let pass = 0; pass < passes; pass++) {
        for (const stop of document.querySelectorAll('[data-figure], [data-beat], .colophon')) {
          stop.scrollIntoView();
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        }
      }
    }, passes);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  }
  const halfway = await heapAfter(PASSES / 2);
  const growth = (await heapAfter(PASSES / 2)) - halfway;

  await page
    .getByRole('button', { name: 'Play', exact: true })
    .evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
  await page.waitForTimeout(REST_MS);
  const idle = await page.evaluate(async (rest) => {
    const wait = setTimeout;
    let calls = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout'] as const) {
      const original = window[name] as (...args: unknown[]) => number;
      Object.assign(window, { [name]: (...args: unknown[]) => (calls++, original(...args)) });
    }
    await new Promise((resolve) => wait(resolve, rest));
    return calls;
  }, REST_MS);
  return { growth, idle };
}
