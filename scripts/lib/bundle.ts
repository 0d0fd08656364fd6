import { chmodSync } from 'node:fs';
import { build } from 'vite';

/** Writes `playable-papers.mjs`, which serves the `site` folder beside it on Node 20 or newer. */
export async function bundleServer(folder: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: 'scripts/bin.ts',
      target: 'node20',
      outDir: folder,
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: {
        output: { entryFileNames: 'playable-papers.mjs', postBanner: '#!/usr/bin/env node' },
      },
    },
  });
  chmodSync(`${folder}/playable-papers.mjs`, 0o755);
}
