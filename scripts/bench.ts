// Times every figure against the budgets: `npm run bench [slug…]`. Run it on an otherwise idle machine.
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { launchOptions } from './lib/browser.ts';
import { buildInto } from './lib/commands.ts';
import { serve } from './lib/server.ts';
import { PHONE, readManifest, slugsIn } from './lib/site.ts';
import { timeDrag, timeLoading, timeRetraining } from './lib/timing.ts';
import { gzipped, weigh } from './lib/weight.ts';

const BUDGETS: Record<string, number> = {
  'build s': 120,
  'visible ms': 1000,
  'working ms': 2500,
  shift: 0.02,
  'lead script kB': 60,
  'script kB': 100,
  'total kB': 250,
  'embed kB': 90,
  'drag p95 ms': 16,
  'longest task ms': 50,
  'retrain ms': 2000,
};

const misses: string[] = [];
type Row = Record<string, number | undefined>;

function report(rows: Record<string, Row>): void {
  const shown = Object.entries(rows).map(([name, row]) => {
    const cells = Object.entries(row).flatMap(([column, value]) => {
      if (value === undefined) return [];
      if (value > BUDGETS[column])
        misses.push(`${name}: ${column} is ${value.toPrecision(3)}, over ${BUDGETS[column]}`);
      return [[column, Number(value.toPrecision(3))]];
    });
    return [name, Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(shown));
}

const began = performance.now();
const folder = buildInto('site', process.argv.slice(2));
const buildSeconds = (performance.now() - began) / 1000;
const manifest = readManifest(folder);
const { server, url } = await serve(folder);
const browser = await chromium.launch(launchOptions());
const options = { viewport: PHONE, serviceWorkers: 'block' } as const;

const articles: Record<string, Row> = {};
for (const slug of slugsIn(manifest)) {
  const [slow, quick] = [await browser.newPage(options), await browser.newPage(options)];
  const { visible, working, shift } = await timeLoading(slow, `${url}papers/${slug}/`);
  const { leadScript, script, total } = await weigh(quick, url, folder, slug);
  articles[slug] = {
    'visible ms': visible,
    'working ms': working,
    shift,
    'lead script kB': leadScript / 1000,
    'script kB': script / 1000,
    'total kB': total / 1000,
  };
  await Promise.all([slow.close(), quick.close()]);
}

const figures: Record<string, Row> = {};
for (const entry of manifest) {
  const page = await browser.newPage(options);
  await page.goto(`${url}papers/${entry.id.replace('/', '/#')}`);
  const drag = await timeDrag(page, entry.id);
  figures[entry.id] = {
    'embed kB': gzipped(`${folder}/embed/${entry.id}/index.html`) / 1000,
    'drag p95 ms': drag?.p95,
    'longest task ms': drag?.longest,
    'retrain ms': await timeRetraining(page, entry),
  };
  await page.close();
}

console.log(`\n${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
report({ site: { 'build s': buildSeconds } });
report(articles);
report(figures);
console.log(misses.length ? `Over budget:\n${misses.join('\n')}` : 'Every budget is met.');
await browser.close();
server.close();
