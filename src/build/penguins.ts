import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:penguins';
const COLUMNS = ['Beak Length (mm)', 'Beak Depth (mm)', 'Species'];

/**
 * Serves the columns we use of the Palmer penguins (CC0), which Dr Kristen Gorman and the Palmer
 * Station Antarctica LTER collected. Rows with a missing measurement are left out.
 */
export function penguins(): Plugin {
  return {
    name: 'penguins',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      // The package exports only a loader that fetches from another host, so read its file.
      const loader = createRequire(import.meta.url).resolve('vega-datasets');
      const records: Record<string, unknown>[] = JSON.parse(
        await readFile(join(loader, '../../data/penguins.json'), 'utf8'),
      );
      const rows = records.map((record) => COLUMNS.map((column) => record[column]));
      return `export default ${JSON.stringify(rows.filter((row) => !row.includes(null)))};`;
    },
  };
}
