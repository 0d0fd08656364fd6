// Screenshots to look at: `npm run shots [slug…]`.
import { chromium, type Browser } from '@playwright/test';
import { mkdirSync, rmSync } from 'node:fs';
import { launchOptions } from './lib/browser.ts';
import { buildInto } from './lib/build.ts';
import { serve } from './lib/server.ts';
import { tile } from './lib/sheet.ts';
import { LAPTOP, PHONE, readManifest, ready, slugsIn } from './lib/site.ts';

const OUT = '.out/shots';
const SLIDE = { width: 1280, height: 720 };
const DEVICES = { laptop: LAPTOP, phone: PHONE };

const folder = buildInto('draft', process.argv.slice(2), { draft: true });
const manifest = readManifest(folder);
const { server, url } = await serve(folder);

/** Each figure in its article, on both devices and in both themes. Returns the light laptop shots. */
async function shootArticle(browser: Browser, slug: string): Promise<Buffer[]> {
  const ids = manifest.map(({ id }) => id).filter((id) => id.startsWith(`${slug}/`));
  const shots: Record<string, Buffer[]> = {};
  for (const [device, viewport] of Object.entries(DEVICES)) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    page.on('pageerror', (error) => console.error(`${slug}: ${error.message}`));
    await page.goto(`${url}papers/${slug}/`);
    await page.screenshot({ path: `${OUT}/${slug}/first-screen-${device}.png` });
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const taken: Buffer[] = (shots[`${device}-${colorScheme}`] = []);
      for (const id of ids) {
        const figure = await ready(page, id);
        taken.push(await figure.screenshot({ path: `${OUT}/${id}-${device}-${colorScheme}.png` }));
      }
      await tile(
        taken,
        device === 'phone' ? 5 : 2,
        `${OUT}/${slug}/all-${device}-${colorScheme}.png`,
      );
    }
    const stills: Buffer[] = [];
    for (const still of await page.locator('.still, .equation').all())
      stills.push(await still.screenshot());
    await tile(stills, device === 'phone' ? 4 : 2, `${OUT}/${slug}/stills-${device}.png`);
    await page.screenshot({ path: `${OUT}/${slug}/article-${device}.png`, fullPage: true });
    await page.close();
  }
  return shots['laptop-light'];
}

/** Every preset of every figure, as the slide that a class would see. */
async function shootPresets(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: SLIDE, reducedMotion: 'reduce' });
  for (const { id, presets } of manifest) {
    await page.goto(`${url}embed/${id}/?mode=slide`);
    const slides: Buffer[] = [];
    for (const { name } of presets) {
      await (await ready(page, id)).locator(`[data-preset="${name}"]`).click();
      await ready(page, id);
      slides.push(await page.screenshot());
    }
    await tile(slides, 2, `${OUT}/${id}-presets.png`, 0.75);
  }
}

const browser = await chromium.launch(launchOptions());
const everything: Buffer[] = [];
for (const slug of slugsIn(manifest)) {
  rmSync(`${OUT}/${slug}`, { recursive: true, force: true });
  mkdirSync(`${OUT}/${slug}`, { recursive: true });
  everything.push(...(await shootArticle(browser, slug)));
}
await shootPresets(browser);
await tile(everything, 4, `${OUT}/contact-sheet.png`, 0.5);
await browser.close();
server.close();
console.log(`Screenshots are in ${OUT}. Start with contact-sheet.png, or a paper’s all-*.png.`);
