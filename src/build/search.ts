import type { AstroIntegration } from 'astro';
import { rollups } from 'd3-array';
import { parseHTML } from 'linkedom';
import { globSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';
import type { Entry } from '../figure/manifest.ts';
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
function proseOf(file: string): Element {
  const body = parseHTML(readFileSync(file, 'utf8')).document.querySelector(
    '[data-pagefind-body]',
  )!;
  const skipped = [...NOT_PROSE, '[data-pagefind-ignore]', 'style', 'script'];
  for (const element of body.querySelectorAll(skipped.join())) element.remove();
  return body;
}

interface SearchRecord {
  url: string;
  meta: { kind: string; title: string };
  content: string;
}

/** A record for each beat, so that a search can land on it. */
function beatsIn(prose: Element, slug: string, manifest: Entry[]): SearchRecord[] {
  return [...prose.querySelectorAll('[data-beat]')].map((paragraph) => {
    const [figure, name] = paragraph.getAttribute('data-beat')!.split('/');
    const { beats } = manifest.find(({ id }) => id === `${slug}/${figure}`)!;
    const title = beats.find((beat) => beat.name === name)!.headline;
    paragraph.querySelector('.predict')?.remove();
    return {
      url: `/papers/${slug}/#${figure}?beat=${name}`,
      meta: { kind: 'Step of a story', title },
      content: paragraph.textContent.replace(/\s+/g, ' '),
    };
  });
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
      const manifest = JSON.parse(await readFile(join(folder, 'figures.json'), 'utf8'));
      const texts: string[] = [];
      const others: SearchRecord[] = JSON.parse(await readFile(records, 'utf8'));
      for (const page of globSync(ARTICLES, { cwd: folder }).sort()) {
        const prose = proseOf(join(folder, page));
        texts.push(prose.innerHTML.replace(/<[^>]*>|&\w+;/g, ' '));
        others.push(...beatsIn(prose, basename(dirname(page)), manifest));
      }
      for (const record of others) {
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
