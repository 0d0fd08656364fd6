import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Entry } from '../../src/figure/manifest.ts';

/** The build that the browser tests open. */
export const FOLDER = process.env.SITE_FOLDER ?? '.out/site';

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };

export const readManifest = (folder: string): Entry[] =>
  JSON.parse(readFileSync(`${folder}/figures.json`, 'utf8'));

export const slugsIn = (manifest: Entry[]): string[] => [
  ...new Set(manifest.map(({ id }) => id.split('/')[0])),
];

export const figuresOf = (manifest: Entry[], slug: string): Entry[] =>
  manifest.filter(({ id }) => id.startsWith(`${slug}/`));

/** Scrolls to a figure and waits until it has its result. */
export async function ready(page: Page, id: string): Promise<Locator> {
  await page.locator(`[data-figure="${id}"]`).evaluate((figure) => figure.scrollIntoView());
  await page.locator(`[data-figure="${id}"][data-state="ready"]`).waitFor();
  return page.locator(`[data-figure="${id}"]`);
}

/** Opens a figure in its article as the whole instrument, at its defaults. */
export async function explore(page: Page, id: string): Promise<Locator> {
  await page.evaluate((name) => (location.hash = `${name}?`), id.split('/')[1]);
  await page.locator(`[data-figure="${id}"]:not([data-stage])`).waitFor();
  return ready(page, id);
}
