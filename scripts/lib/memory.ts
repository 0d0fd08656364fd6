import type { CDPSession, Page } from '@playwright/test';
import { range, sum } from 'd3-array';
import { ready } from './site.ts';

const PASSES = 20;
const REST_MS = 1000;

/** The bytes of everything that the page holds, its DOM included, but for the engine's compiled code. */
async function dataHeld(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  const starts = range(0, nodes.length, fields.length);
  return sum(starts, (at) => (nodes[at] === code ? 0 : nodes[at + size]));
}

/**
 * Scrolls through an open article twenty times. Gives how much its heap and its data grew over the
 * second ten, and how many frames and timers then run in a second, with every figure off screen.
 */
export async function wear(page: Page): Promise<Record<'heap' | 'data' | 'idle', number>> {
  for (const figure of await page.locator('[data-figure]').all())
    await ready(page, (await figure.getAttribute('data-figure'))!);
  const session = await page.context().newCDPSession(page);
  async function heldAfter(passes: number): Promise<number[]> {
    await page.evaluate(async (passes) => {
      for (let pass = 0; pass < passes; pass++) {
        for (const stop of document.querySelectorAll('[data-figure], [data-beat], .colophon')) {
          stop.scrollIntoView();
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        }
      }
    }, passes);
    await page.waitForTimeout(REST_MS);
    await session.send('HeapProfiler.collectGarbage');
    return [(await session.send('Runtime.getHeapUsage')).usedSize, await dataHeld(session)];
  }
  const halfway = await heldAfter(PASSES / 2);
  const [heap, data] = (await heldAfter(PASSES / 2)).map((bytes, i) => bytes - halfway[i]);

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
  return { heap, data, idle };
}
