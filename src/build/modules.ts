import type { Plugin } from 'vite';

/** Lets a definition tell where it was loaded from, so that a worker can load the same file. */
export const definitionUrls = (): Plugin => ({
  name: 'definition-urls',
  transform: {
    filter: { id: /\.figure\.ts$/ },
    handler: (code) => ({ code: `${code}\nexport const url = import.meta.url;`, map: null }),
  },
});

export interface Chunk {
  /** The source file that it is the entry point of, if any. */
  source: string;
  imports: string[];
  dynamicImports: string[];
}

/** Records the browser's chunks, by file name, as Vite writes them. */
export const recordChunks = (chunks: Map<string, Chunk>): Plugin => ({
  name: 'record-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle(_, bundle) {
    for (const [file, output] of Object.entries(bundle)) {
      if (output.type !== 'chunk') continue;
      const { facadeModuleId, imports, dynamicImports } = output;
      chunks.set(file, { source: facadeModuleId ?? '', imports, dynamicImports });
    }
    // In a cycle, one chunk runs before what it imports has a value.
    for (const [file, { imports }] of chunks)
      if (reach(chunks, imports).includes(file))
        throw new Error(`${file} is in a cycle of chunks.`);
  },
});

export function chunkOf(chunks: Map<string, Chunk>, source: string): string {
  for (const [file, chunk] of chunks) if (chunk.source.endsWith(source)) return file;
  throw new Error(`${source} has no chunk of its own. Does another figure import it?`);
}

/** These files and all that they import. With `lazy`, also what they import on demand. */
export function reach(
  chunks: Map<string, Chunk>,
  files: string[],
  { lazy = false } = {},
): string[] {
  const found = new Set(files);
  for (const file of found) {
    const { imports = [], dynamicImports = [] } = chunks.get(file) ?? {};
    for (const other of [...imports, ...(lazy ? dynamicImports : [])]) found.add(other);
  }
  return [...found];
}
