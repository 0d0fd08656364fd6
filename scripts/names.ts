// Adds new addresses and names to the list that must keep working: `npm run names`. It removes nothing.
import { readFileSync, writeFileSync } from 'node:fs';
import { filesIn } from '../src/build/files.ts';
import { buildInto } from './lib/build.ts';
import { readManifest } from './lib/site.ts';

const LIST = 'test/published.txt';
/** Files that only the site's own pages name. */
const INTERNAL = /^(_astro|pagefind|figures)\/.*\.(?!html)\w+$|^(sw\.js|offline\.json)$/;

const folder = process.argv[2] ?? buildInto('site');
const addresses = (await filesIn(folder))
  .filter((path) => !INTERNAL.test(path))
  .map((path) => `address /${path.replace(/index\.html$/, '')}`);
const names = readManifest(folder).flatMap(({ id, params, presets, readouts }) => [
  ...params.flatMap(({ name, kind, options = [] }) => [
    `parameter ${id} ${name} ${kind}`,
    ...options.map((option) => `option ${id} ${name} ${option}`),
  ]),
  ...presets.map(({ name, state }) => `preset ${id} ${name} ${state}`),
  ...readouts.map((name) => `readout ${id} ${name}`),
]);

const before = readFileSync(LIST, 'utf8').split('\n').filter(Boolean);
const after = [...new Set([...before, ...addresses, ...names])].sort();
writeFileSync(LIST, `${after.join('\n')}\n`);
console.log(`${after.length - before.length} lines added to ${LIST}.`);
