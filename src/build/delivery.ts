// What only the finished bundle can say: which scripts a page needs first, and which to keep offline.
import type { AstroIntegration } from 'astro';
import { sum } from 'd3-array';
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { filesOf } from '../papers/paths.ts';
import { filesIn, isPage } from './files.ts';
import { chunkOf, definitionUrls, reach, recordChunks, type Chunk } from './modules.ts';
import { olderBrowsers } from './older.ts';

/** Older font formats, social cards and reader mode's pictures, which no page here fetches. */
const NEVER_FETCHED = /\.(ttf|woff)$|card\.png$|drawing-\d+\.svg$/;

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found]) => found);

/** Large, and fetched only when a reader asks for it. */
const ON_REQUEST = /practice\/lab\/editor\.ts$/;

const FIGURE = /<figure [^>]*data-figure="([^"]+)"/g;

/** The page with each figure's scripts named, the first figure's preloaded, and all of them listed. */
function withScripts(html: string, chunks: Map<string, Chunk>, base: string): string {
  const entries = captures(html, /<script type="module" src="([^"]+)"/g).map((src) =>
    src.slice(base.length),
  );
  const partsOf = (id: string): string[] => filesOf(id).map((file) => chunkOf(chunks, file));
  const parts = captures(html, FIGURE).map(partsOf);
  // Without the preloads, the lead figure's script would take three round trips to discover.
  const preloads = reach(chunks, [...entries, ...(parts[0] ?? [])]).map(
    (file) => `<link rel="modulepreload" href="${base}${file}" fetchpriority="low">`,
  );
  const all = reach(chunks, [...entries, ...parts.flat()], { lazy: true }).filter(
    (file) => !ON_REQUEST.test(chunks.get(file)?.source ?? ''),
  );
  const head = `${preloads.join('')}<meta name="offline-files" content="${all.join(' ')}">`;
  return html
    .replace('</head>', () => `${head}</head>`)
    .replace(FIGURE, (tag, id: string) => {
      const scripts = reach(chunks, partsOf(id)).map((file) => base + file);
      return `${tag} data-scripts="${scripts.join(' ')}"`;
    });
}

/** A translator would rewrite commands and citations. */
const untranslated = (html: string): string =>
  html.replace(/<(code|pre|kbd)(?=[ >])/g, '$& translate="no"');

export function delivery(): AstroIntegration {
  const chunks = new Map<string, Chunk>();
  let [root, base] = ['', '/'];
  return {
    name: 'delivery',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        [root, base] = [fileURLToPath(config.root), config.base];
        updateConfig({ vite: { plugins: [definitionUrls(), recordChunks(chunks)] } });
      },
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const paths = (await filesIn(folder)).filter((path) => !NEVER_FETCHED.test(path));
        const version = createHash('sha256');
        const files: [path: string, bytes: number][] = [];
        for (const path of paths) {
          const content = await readFile(join(folder, path));
          version.update(content);
          files.push([path.replace(/index\.html$/, ''), gzipSync(content).length]);
        }
        await writeFile(join(folder, 'offline.json'), JSON.stringify(files));
        const sizeOf = (folder: string): string =>
          `${(sum(files, ([path, bytes]) => (path.startsWith(folder) ? bytes : 0)) / 1e6).toFixed(1)} MB`;
        const size = `${sizeOf('')}, of which Python is ${sizeOf('python/')}`;

        for (const path of paths.filter(isPage)) {
          const html = await readFile(join(folder, path), 'utf8');
          const finished = withScripts(untranslated(html), chunks, base).replace(
            '%SITE_SIZE%',
            size,
          );
          await writeFile(join(folder, path), finished);
        }

        await build({
          root,
          configFile: false,
          logLevel: 'error',
          plugins: [olderBrowsers()],
          define: { 'process.env.NODE_ENV': '"production"' },
          build: {
            outDir: folder,
            emptyOutDir: false,
            copyPublicDir: false,
            rolldownOptions: {
              input: 'src/site/offline/worker.ts',
              // A browser installs a service worker again only when its bytes change.
              output: {
                format: 'iife',
                entryFileNames: 'sw.js',
                postFooter: `// ${version.digest('hex').slice(0, 16)}`,
              },
            },
          },
        });
      },
    },
  };
}
