// Checks that run inside a page. A locator's every call costs several round trips and a painted
// frame, so what the tests repeat for each state of each figure is done here in one call.
import type { Frame, Page } from '@playwright/test';
import { labelFaults } from './labels.ts';

export function rootOf(id: string): HTMLElement {
  return document.querySelector(`[data-figure="${id}"]`)!;
}

/** The patience is generous, since it only catches hangs. */
export async function until(holds: () => boolean, what: string, patience = 60_000): Promise<void> {
  const deadline = Date.now() + patience;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Lets the page hear of a scroll or a new size in one frame, and answer it in the next. */
export async function twoFrames(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

/** Changes the fragment, as a reader editing the address would. */
export async function changeFragment(fragment: string): Promise<void> {
  const before = location.href;
  const heard = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  location.hash = fragment;
  if (location.href !== before) await heard;
  await new Promise((resolve) => setTimeout(resolve));
}

export function readoutsIn(root: HTMLElement): Record<string, number> {
  const outputs = [...root.querySelectorAll<HTMLElement>('output[data-readout]')];
  return Object.fromEntries(outputs.map(({ dataset }) => [dataset.readout, Number(dataset.value)]));
}

/** Where a figure's markup or readouts hold something other than a number. */
export function numberFaults(root: HTMLElement): string[] {
  const html = root.innerHTML;
  const at = html.search(/NaN|undefined|Infinity/);
  const readouts = [...root.querySelectorAll<HTMLElement>('output[data-readout]')]
    .map(({ dataset }) => dataset)
    .filter(({ value }) => !Number.isFinite(Number(value)));
  return [
    ...(at < 0 ? [] : [html.slice(Math.max(0, at - 80), at + 50)]),
    ...readouts.map(({ readout, value }) => `${readout} is ${value}`),
  ];
}

const SHARED = [rootOf, until, twoFrames, changeFragment, readoutsIn, numberFaults, labelFaults];

/**
 * Makes of `work` a function that runs it in a page or a frame. It travels as text, so it may call
 * only this file's functions, `labelFaults` and the function declarations in `helpers`.
 */
export function inPage<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  helpers: ((...args: never[]) => unknown)[] = [],
): (where: Page | Frame, ...args: Args) => Promise<Awaited<Result>> {
  const source = `(...args) => { ${[...SHARED, ...helpers].join('\n')} return (${work})(...args) }`;
  return (where, ...args) => where.evaluate(`(${source})(...${JSON.stringify(args)})`);
}
