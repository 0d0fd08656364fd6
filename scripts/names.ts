// Records new addresses, names and readouts, which must then keep working. It changes no old ones.
// `npm run names [slug…]`, or `npm run names <folder>` for a site that is already built.
import { group } from 'd3-array';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { filesIn } from '../src/build/files.ts';
import { penguins } from '../src/build/penguins.ts';
import { filesOf } from '../src/papers/paths.ts';
import { buildInto } from './lib/build.ts';
import {
  addressLines,
  linesIn,
  nameLines,
  NAMES,
  READOUTS,
  recordedReadouts,
  slideLines,
  unrecorded,
} from './lib/published.ts';
import { readManifest, slugsIn } from './lib/site.ts';

const DIGITS = 10;

const words = process.argv.slice(2);
const folder = existsSync(`${words[0]}/figures.json`) ? words[0] : buildInto('site', words);
const manifest = readManifest(folder);
const slugs = slugsIn(manifest);

const write = (file: string, lines: string[]): void => writeFileSync(file, `${lines.join('\n')}\n`);

/** The paper that a line's address or figure id names. */
function ownerOf(line: string): string {
  const steps = line.split(' ')[1].split('/');
  return steps.find((step) => slugs.includes(step)) ?? 'site';
}

let added = 0;
const lines = [
  ...addressLines(await filesIn(folder)),
  ...manifest.flatMap(nameLines),
  ...slugs.flatMap((slug) => slideLines(folder, slug)),
];
for (const [owner, own] of group(lines, ownerOf)) {
  const before = linesIn(`${NAMES}/${owner}.txt`);
  const after = [...new Set([...before, ...own])].sort();
  if (after.length > before.length) write(`${NAMES}/${owner}.txt`, after);
  added += after.length - before.length;
}
console.log(`${added} lines added to ${NAMES}.`);

const vite = await createServer({
  configFile: false,
  plugins: [penguins()],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, watch: null, ws: false },
});
const { readoutsAt } = (await vite.ssrLoadModule(
  '/scripts/lib/play.ts',
)) as typeof import('./lib/play.ts');
let links = 0;
for (const entry of manifest) {
  const [slug] = entry.id.split('/');
  for (const link of unrecorded(entry)) {
    const { default: definition } = await vite.ssrLoadModule(filesOf(entry.id)[0]);
    const record = recordedReadouts(slug);
    const known = record.get(link) ?? {};
    for (const [name, value] of readoutsAt(definition, link.split('?')[1]))
      known[name] ??= String(Number(value.toPrecision(DIGITS)));
    write(
      `${READOUTS}/${slug}.txt`,
      [...record.set(link, known)].map(([key, values]) =>
        [key, ...Object.entries(values).map((pair) => pair.join('='))].join(' '),
      ),
    );
    links++;
  }
}
await vite.close();
console.log(`Readouts of ${links} links added to ${READOUTS}.`);
