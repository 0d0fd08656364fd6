import { test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { serve } from '../../../scripts/lib/server.ts';

/** Opens a page of somebody else's site: this markup, on an origin of its own. */
export async function hostPage(page, body) {
  const folder = test.info().outputPath('host');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/index.html`,
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">${body}`,
  );
  const { server, url } = await serve(folder);
  await page.goto(url);
  server.close();
}

export async function openShare(figure) {
  await figure.getByRole('button', { name: 'Share', exact: true }).click();
  return figure.locator('xpath=ancestor::body').getByRole('dialog');
}

let downloads = 0;

/** Presses one of the Share dialog's download buttons, and gives the saved file's path. */
export async function download(dialog, name) {
  const [file] = await Promise.all([
    dialog.page().waitForEvent('download'),
    dialog.getByRole('button', { name }).click(),
  ]);
  const path = test.info().outputPath(`${downloads++}-${file.suggestedFilename()}`);
  await file.saveAs(path);
  return path;
}
