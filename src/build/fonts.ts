import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import { filesIn, isPage } from './files.ts';

const OPTIONS = { targetFormat: 'woff2' as const, noHinting: true, keepFeatures: ['kern', 'liga'] };

/** Cuts each font down to the characters that the site's pages use, which about halves it. */
export const trimFonts = (): AstroIntegration => ({
  name: 'trim-fonts',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const folder = fileURLToPath(dir);
      const files = await filesIn(folder);
      const pages = files.filter(isPage).map((path) => join(folder, path));
      let texts = await Promise.all(pages.map((page) => readFile(page, 'utf8')));
      const characters = [...new Set(`${texts.join('')}\u00a0`)].join('');

      for (const font of files.filter((path) => path.endsWith('.woff2'))) {
        const trimmed = await subsetFont(await readFile(join(folder, font)), characters, OPTIONS);
        // Browsers keep these for ever, so other characters must mean another name.
        const name = font.replace(
          /[^.]+\.woff2$/,
          `${createHash('sha256').update(trimmed).digest('hex').slice(0, 8)}.woff2`,
        );
        await rm(join(folder, font));
        await writeFile(join(folder, name), trimmed);
        texts = texts.map((text) => text.replaceAll(font, name));
      }
      await Promise.all(pages.map((page, i) => writeFile(page, texts[i])));
    },
  },
});
