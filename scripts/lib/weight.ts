import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ready } from './site.ts';

export const gzipped = (file: string): number => gzipSync(readFileSync(file)).length;

/** Gzipped bytes. */
export interface Weights {
  leadScript: number;
  script: number;
  total: number;
}

/**
 * What a page downloads until its lead figure works, and when it is read to the end. `open` loads
 * the page without scrolling it, and `read` wakes one figure.
 */
export async function weigh(
  page: Page,
  site: string,
  folder: string,
  open: () => Promise<unknown>,
  read: (id: string) => Promise<unknown> = (id) => ready(page, id),
): Promise<Weights> {
  const files = new Set<string>();
  page.on('request', (request) => {
    if (request.url().startsWith(site))
      files.add(
        request
          .url()
          .slice(site.length)
          .replace(/(^|\/)$/, '$1index.html'),
      );
  });
  const bytes = (ending: string): number =>
    [...files]
      .filter((file) => file.endsWith(ending))
      .reduce((sum, file) => sum + gzipped(`${folder}/${file}`), 0);

  await open();
  await page.locator('[data-figure][data-state="ready"]').first().waitFor();
  const leadScript = bytes('.js');
  for (const figure of await page.locator('[data-figure]').all())
    await read((await figure.getAttribute('data-figure'))!);
  for (const image of await page.locator('img:not(.for-readers *)').all()) {
    await image.scrollIntoViewIfNeeded();
    await image.evaluate((element: HTMLImageElement) => element.decode());
  }
  await page.evaluate(() => document.fonts.ready);
  // What the page fetches in the background, to work offline, counts too.
  const kept = await page.locator('meta[name="offline-files"]').getAttribute('content');
  for (const file of ['sw.js', ...kept!.split(' ')]) files.add(file);
  return { leadScript, script: bytes('.js'), total: bytes('') };
}
