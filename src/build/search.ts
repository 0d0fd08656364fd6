import type { AstroIntegration } from 'astro';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';

/** Formulas garble an excerpt. Figures and terms have records of their own. */
const NOT_PROSE = [
  '.katex',
  '[data-figure]',
  '.panels',
  '.definition',
  '.unseen',
  '.guesses',
  'nav',
];
/** Pagefind's own interfaces, which the site does not use. */
const UNUSED = /-(ui|highlight)\.(js|css)$/;

function checked<Reply extends { errors: string[] }>(reply: Reply): Reply {
  if (reply.errors.length) throw new Error(`Pagefind: ${reply.errors.join(' ')}`);
  return reply;
}

export const search = (): AstroIntegration => ({
  name: 'search-index',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const folder = fileURLToPath(dir);
      const records = join(folder, 'search-records.json');
      const index = checked(
        await pagefind.createIndex({ excludeSelectors: NOT_PROSE, forceLanguage: 'en' }),
      ).index!;
      checked(await index.addDirectory({ path: folder, glob: 'papers/*/index.html' }));
      for (const record of JSON.parse(await readFile(records, 'utf8')))
        checked(await index.addCustomRecord({ ...record, language: 'en' }));
      await rm(records);
      for (const { path, content } of checked(await index.getFiles()).files) {
        if (UNUSED.test(path)) continue;
        const file = join(folder, 'pagefind', path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, content);
      }
      await pagefind.close();
    },
  },
});
