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
  },
});

/** These files and all that they import. `lazy` chooses which lazy imports to follow too. */
export function reach(
  chunks: Map<string, Chunk>,
  files: string[],
  lazy: (source: string) => boolean,
): string[] {
  const found = new Set(files);
  for (const file of found) {
    const { imports = [], dynamicImports = [] } = chunks.get(file) ?? {};
    const wanted = dynamicImports.filter((other) => lazy(chunks.get(other)?.source ?? ''));
    for (const other of [...imports, ...wanted]) found.add(other);
  }
  return [...found];
}
