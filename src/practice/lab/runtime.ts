// The files of Pyodide that the site serves. Only the build reads this.
import { sum } from 'd3-array';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';

const require = createRequire(`${process.cwd()}/`);

export const FILES = {
  'pyodide.mjs': 'text/javascript',
  'pyodide.asm.mjs': 'text/javascript',
  'pyodide.asm.wasm': 'application/wasm',
  'python_stdlib.zip': 'application/zip',
  'pyodide-lock.json': 'application/json',
};

export const contentOf = (file: string): Buffer => readFileSync(require.resolve(`pyodide/${file}`));

export const VERSION: string = JSON.parse(String(contentOf('package.json'))).version;

/** What a worker counts as it downloads: all but the modules, which it imports. */
export const FETCHED_BYTES = sum(Object.keys(FILES), (file) =>
  file.endsWith('.mjs') ? 0 : contentOf(file).length,
);

/** Over a host that compresses. */
export const MEGABYTES = sum(Object.keys(FILES), (file) => gzipSync(contentOf(file)).length) / 1e6;
