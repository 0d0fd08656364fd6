import type { AstroIntegration } from 'astro';
import { rollups } from 'd3-array';
import { parseHTML } from 'linkedom';
import { globSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';
import { WORD } from '../site/search/spelling.ts';

const ARTICLES = 'papers/*/index.html';
/** Formulas garble an excerpt. Figures and terms have records of their own. */
const NOT_PROSE = [
  '.katex',
  '[data-figure]',
  '.panels',
  '.definition',
  '.for-readers',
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

/** What Pagefind reads of an article. */
function proseOf(file: string): string {
  const body = parseHTML(readFileSync(file, 'utf8')).document.querySelector(
    '[data-pagefind-body]',
  )!;
  const skipped = [...NOT_PROSE, '[data-pagefind-ignore]', 'style', 'script'];
  for (const element of body.querySelectorAll(skipped.join())) element.remove();
  return body.innerHTML.replace(/<[^>]*>|&\w+;/g, ' ');
}

/** Commonest first. Pagefind keeps only stems, which cannot be offered to a reader. */
const wordsIn = (texts: string[]): string[] =>
  rollups(
    texts.join(' ').toLowerCase().match(WORD) ?? [],
    ({ length }) => length,
    (word) => word,
  )
    .sort(([, a], [, b]) => b - a)
    .map(([word]) => word);

export const search = (): AstroIntegration => ({
  name: 'search-index',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const folder = fileURLToPath(dir);
      const records = join(folder, 'search-records.json');
      const index = checked(
        await pagefind.createIndex({ excludeSelectors: NOT_PROSE, forceLanguage: 'en' }),
      ).index!;
      checked(await index.addDirectory({ path: folder, glob: ARTICLES }));
      const texts = globSync(ARTICLES, { cwd: folder })
        .sort()
        .map((page) => proseOf(join(folder, page)));
      for (const record of JSON.parse(await readFile(records, 'utf8'))) {
        checked(await index.addCustomRecord({ ...record, language: 'en' }));
        texts.push(record.meta.title, record.content);
      }
      await rm(records);
      for (const { path, content } of checked(await index.getFiles()).files) {
        if (UNUSED.test(path)) continue;
        const file = join(folder, 'pagefind', path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, content);
      }
      await writeFile(join(folder, 'pagefind/words.json'), JSON.stringify(wordsIn(texts)));
      await pagefind.close();
    },
  },
});
