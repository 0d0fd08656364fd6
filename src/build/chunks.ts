// Which modules travel together. Few files mean fewer round trips, and compress much better.
// Workers load the chunks of plain modules, so those must stay free of Svelte, which touches the DOM.
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const leadOf = (slug: string): string | undefined =>
  /^lead: *['"]?([\w-]+)/m.exec(readFileSync(`content/papers/${slug}.mdx`, 'utf8'))?.[1];

/**
 * A paper's models make two chunks, and so do its components: what the lead figure needs, and the
 * rest. Definitions stay apart, since each is a worker's entry point.
 */
function paperChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const [, slug, ending] = /src\/papers\/([\w-]+)\/[\w-]+(?:\.view)?\.(ts|svelte)$/.exec(id) ?? [];
  if (!slug) return null;
  const users = new Set([id]);
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((one) => users.add(one));
  const lead = `/${slug}/${leadOf(slug)}.`;
  const part = [...users].some((user) => user.includes(lead)) ? 'lead' : 'rest';
  return `${slug}-${part}-${ending === 'ts' ? 'model' : 'view'}`;
}

const groups: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'plain',
    test: /d3-format.|src.(math|charts|figure).(progress|scalar|linear|random|bisect|format|text|range|scale|geometry|glyphs|definition|params)\.ts/,
  },
  {
    name: 'frame',
    test: /node_modules.svelte.|src.figure.|src.charts.(Panel|Grip|Handle|PointHandle|Axis|Tap|Slider|Switch|Choice|Scrubber)/,
  },
  { name: paperChunk, includeDependenciesRecursively: false },
];

/** A plugin, because Astro overrides the first of these options when it is given as configuration. */
export const chunking = (): Plugin => ({
  name: 'chunking',
  applyToEnvironment: ({ name }) => name === 'client',
  options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
  outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
});
