// Which modules travel together. Few files mean fewer round trips, and compress much better.
// Workers load the chunks of plain modules, so those must stay free of Svelte, which touches the DOM.
import type { Plugin, Rolldown } from 'vite';
import { fieldOf } from './selection.ts';

const ENTRY = /src\/papers\/([\w-]+)\/figures\/([\w-]+)\.(figure\.ts|view\.svelte)$/;

/**
 * Whatever one paper alone uses makes four chunks: for its models or only its views, and for its
 * lead or only the rest. Definitions stay apart, since each is a worker's entry point.
 */
function paperChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  if (id.endsWith('.figure.ts')) return null;
  const importersOf = (module: string): string[] => graph.getModuleInfo(module)?.importers ?? [];
  const users = new Set([id]);
  for (const user of users) importersOf(user).forEach((importer) => users.add(importer));
  const roots = [...users]
    .filter((user) => !importersOf(user).length)
    .map((root) => ENTRY.exec(root) ?? []);
  const slug = roots[0]?.[1];
  if (!slug || roots.some(([, other]) => other !== slug)) return null;
  const part = roots.some(([, , figure]) => figure === fieldOf(slug, 'lead')) ? 'lead' : 'rest';
  return `${slug}-${part}-${roots.some(([, , , kind]) => kind === 'figure.ts') ? 'model' : 'view'}`;
}

const groups: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'plain',
    test: /d3-format.|array-methods|src.(math|charts|figure|story).(beats|progress|cache|remember|scalar|linear|random|bisect|format|text|range|geometry|glyphs|definition|params)\.ts/,
  },
  {
    name: 'frame',
    test: /node_modules.svelte.|src.(figure.(?!embed|teaching|narrow)|story)|src.charts.(Panel|Show|Chart|marks.(At|Label|Card|Arrow)|controls.(Handle|Tap|Choice))/,
  },
  { name: paperChunk, includeDependenciesRecursively: false },
];

/** Has Chromium compile these as they download, off the main thread, and not at each first call. */
function hintCompiling(bundle: Rolldown.OutputBundle): void {
  for (const file of Object.values(bundle))
    if (file.type === 'chunk' && /^frame$|-view$/.test(file.name))
      file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
}

/** A plugin, because Astro overrides the first of these options when it is given as configuration. */
export const chunking = (): Plugin => ({
  name: 'chunking',
  applyToEnvironment: ({ name }) => name === 'client',
  options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
  outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  // The hint counts only as a file's first line, and Vite puts its own code ahead of a banner.
  generateBundle: { order: 'post', handler: (_, bundle) => hintCompiling(bundle) },
});
