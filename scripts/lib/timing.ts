import type { Locator, Page } from '@playwright/test';
import { quantile } from 'd3-array';
import type { Entry } from '../../src/figure/manifest.ts';
import { paragraphOf, readBeat } from './beats.ts';
import { ready } from './site.ts';

/** How much slower a phone's processor is taken to be. */
const SLOWDOWN = 4;
const GRIPS = '.view :is(.handle .reach, [type=range], .paintable)';

/** Loads an article at 1.6 Mbit/s with 150 ms of latency and the CPU slowed 4×, then reads to its end. */
export async function timeLoading(
  page: Page,
  url: string,
): Promise<Record<'visible' | 'working' | 'shift', number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const lead = document.querySelector<HTMLElement>('[data-figure]');
      const mark = (name: string): unknown =>
        performance.getEntriesByName(name).length || performance.mark(name);
      // Once the readouts that follow it are parsed, the next frame paints the whole drawing.
      if (lead?.querySelector('.stage output')) {
        requestAnimationFrame(() => {
          mark('frame begun');
          setTimeout(() => mark('frame ended'));
        });
      }
      if (lead?.dataset.state === 'ready') mark('working');
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] });
  });
  await page.goto(url);
  await page.locator('[data-figure][data-state="ready"]').first().waitFor();
  for (const figure of await page.locator('[data-figure]').all())
    await ready(page, (await figure.getAttribute('data-figure'))!);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    const at = (name: string): number => performance.getEntriesByName(name)[0].startTime;
    const firstPaint = at('first-contentful-paint');
    return {
      visible: at('frame begun') <= firstPaint ? firstPaint : at('frame ended'),
      working: at('working'),
      shift: shifts.reduce((sum, { value }) => sum + value, 0),
    };
  });
}

const MOVES = 60;

/**
 * Drags each of a figure's first few handles or sliders, and gives the worst. A move is timed
 * from when the page receives it until the frame that shows it has been laid out and painted.
 */
export async function timeDrag(
  figure: Locator,
  most = 3,
): Promise<{ p95: number; longest: number } | undefined> {
  const page = figure.page();
  // Loading has its own budgets, so the page is left to finish it.
  await page.waitForLoadState('networkidle');
  const times = await page.evaluateHandle(() => {
    const moves: number[] = [];
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => moves.push(performance.now() - data);
    const time = (): void => {
      const start = performance.now();
      requestAnimationFrame(() => channel.port2.postMessage(start));
    };
    addEventListener('pointermove', ({ buttons }) => buttons && time(), { capture: true });
    return moves;
  });
  const handles = await figure.locator(GRIPS).all();
  const runs: number[][] = [];
  for (const handle of handles.slice(0, most)) {
    await handle.scrollIntoViewIfNeeded();
    const box = (await handle.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      const turn = (2 * Math.PI * move) / MOVES;
      await page.mouse.move(x + 90 * Math.sin(turn), y + 40 * Math.sin(2 * turn));
    }
    await page.mouse.up();
    await figure.and(page.locator('[data-state="ready"]')).waitFor();
    runs.push(await times.evaluate((moves) => moves.splice(0)));
  }
  if (!runs.length) return undefined;
  return {
    p95: Math.max(...runs.map((moves) => quantile(moves, 0.95) ?? 0)),
    longest: Math.max(...runs.flat()),
  };
}

/** About how long a quick reader stays on a beat. */
const READING_MS = 500;

/**
 * Reads a story with the CPU slowed. Gives the longest wait from reaching a beat until a frame of it
 * has been painted, and the drag on the last beat that has something to drag.
 */
export async function timeStory(
  page: Page,
  { id, beats }: Entry,
): Promise<{ beat: number; drag?: number }> {
  const figure = await readBeat(page, id, beats[0].name);
  await page.waitForLoadState('networkidle');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const waits: number[] = [];
  let draggable: string | undefined;
  for (const { name } of beats) {
    const waited = paragraphOf(page, id, name).evaluate(async (paragraph, name) => {
      const root = paragraph.closest('.story')!.querySelector<HTMLElement>('[data-figure]')!;
      const start = performance.now();
      paragraph.scrollIntoView();
      do await new Promise(requestAnimationFrame);
      while (root.dataset.showing !== name);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, name);
    waits.push(await waited);
    await page.waitForTimeout(READING_MS);
    if (await figure.locator(GRIPS).count()) draggable = name;
  }
  const drag = draggable ? await timeDrag(await readBeat(page, id, draggable), 1) : undefined;
  return { beat: Math.max(...waits), drag: drag?.p95 };
}

/** The longest wait for a result, over every preset and a new seed. */
export async function timeRetraining(page: Page, { id, presets, params }: Entry): Promise<number> {
  const figure = await ready(page, id);
  const seeds = params.filter(({ kind }) => kind === 'seed').map(({ name }) => `${name}=77`);
  let longest = 0;
  for (const state of [...seeds, ...presets.map(({ name }) => `preset=${name}`)]) {
    const waited = await figure.evaluate(async (root: HTMLElement, state) => {
      const start = performance.now();
      location.hash = `${root.id}?${state}`;
      await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
      do await new Promise((resolve) => setTimeout(resolve));
      while (root.dataset.state === 'busy');
      return performance.now() - start;
    }, state);
    longest = Math.max(longest, waited);
  }
  return longest;
}
