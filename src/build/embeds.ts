import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { AstroIntegration } from 'astro';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { filesOf } from '../papers/paths.ts';
import { olderBrowsers } from './older.ts';
import { penguins } from './penguins.ts';
import { shaking } from './shaking.ts';

/** With injected CSS, a page carries the styles of its own figures and no others. */
export const svelteOptions = { compilerOptions: { css: 'injected' as const, runes: true } };

const ENTRY = '\0embed';
const MODULE_SCRIPT = /<script type="module" src="[^"]*"><\/script>/;

/**
 * The script is its own worker too, so the model is in the file once. A worker must stop after the
 * definition, before Svelte touches the DOM. No module may return, so this throw becomes a return.
 */
const HALT = { id: '\0halt', code: `if (typeof document === 'undefined') throw 'halt';` };

function entryFor(id: string): string {
  const [definition, view] = filesOf(id);
  return `
    import definition from '${definition}';
    import '${HALT.id}';
    import { startEmbed } from '/src/figure/embed.ts';
    import View from '${view}';
    const script = new Blob([document.currentScript.text], { type: 'text/javascript' });
    let url;
    const spawn = () => new Worker((url ??= URL.createObjectURL(script)));
    startEmbed(document.querySelector('[data-figure]'), { definition, View, spawn });`;
}

const compiled = new Map<string, Rolldown.TransformResult>();

/** Every embed holds the frame, which would otherwise be compiled again for each. */
function compilingOnce(plugin: Plugin): Plugin {
  const { name, transform } = plugin;
  if (typeof transform !== 'object') return plugin;
  const { handler } = transform;
  transform.handler = async function (code, id, options) {
    const key = `${name} ${id} ${code}`;
    if (!compiled.has(key)) compiled.set(key, await handler.call(this, code, id, options));
    return compiled.get(key);
  };
  return plugin;
}

/**
 * An embed is one file, so what an article fetches on demand is part of it from the start. Left
 * dynamic, an import would wrap every module that it reaches in a function, at a cost of 4 kB.
 */
const nothingOnDemand = (): Plugin => ({
  name: 'nothing-on-demand',
  enforce: 'post',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: /import\(|\?worker['"]/ },
    handler(code) {
      const imports: string[] = [];
      const body = code
        .replace(/\?worker(?=['"])/g, '?worker&inline')
        .replace(/\bimport\((['"][^'"]+['"])\)/g, (_, source) => {
          const name = `onDemand${imports.length}`;
          imports.push(`import * as ${name} from ${source};`);
          return `Promise.resolve(${name})`;
        });
      return { code: [body, ...imports].join('\n'), map: null };
    },
  },
});

async function bundle(root: string, entry: string): Promise<string> {
  const sources: Record<string, string> = { [ENTRY]: entry, [HALT.id]: HALT.code };
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [
      svelte({ ...svelteOptions, configFile: false, emitCss: false }).map(compilingOnce),
      penguins(),
      nothingOnDemand(),
      shaking(),
      olderBrowsers(),
      {
        name: 'embed-entry',
        resolveId: (id) => (id in sources ? id : undefined),
        load: (id) => sources[id],
      },
    ],
    worker: {
      plugins: () => [shaking(), olderBrowsers()],
      rolldownOptions: { output: { comments: false } },
    },
    build: {
      write: false,
      modulePreload: false,
      copyPublicDir: false,
      reportCompressedSize: false,
      rolldownOptions: { input: ENTRY, output: { format: 'iife', comments: false } },
    },
  })) as Rolldown.RolldownOutput;
  const code = output[0].code.replace(/throw.halt./, 'return');
  if (code === output[0].code) throw new Error('An embed’s worker has nowhere to stop.');
  // Either sequence would change where the browser thinks the script ends.
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Makes each embed one file, which needs no headers in a sandbox and also runs from disk. */
export function embeds(): AstroIntegration {
  let root = '';
  return {
    name: 'self-contained-embeds',
    hooks: {
      'astro:config:done': ({ config }) => void (root = fileURLToPath(config.root)),
      'astro:build:done': async ({ dir, logger }) => {
        const manifest: { id: string }[] = JSON.parse(
          await readFile(new URL('figures.json', dir), 'utf8'),
        );
        for (const { id } of manifest) {
          const file = new URL(`embed/${id}/index.html`, dir);
          const html = await readFile(file, 'utf8');
          if (!MODULE_SCRIPT.test(html))
            throw new Error(`The embed of ${id} has no script to replace.`);
          const code = await bundle(root, entryFor(id));
          await writeFile(
            file,
            html.replace(MODULE_SCRIPT, () => `<script>${code}</script>`),
          );
        }
        logger.info(`${manifest.length} embeds bundled.`);
      },
    },
  };
}
