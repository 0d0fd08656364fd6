// Times every figure against the budgets: `npm run bench [slug…]`. Run it on an otherwise idle machine.
// SITE_FOLDER names a finished build to time, such as the whole site's for a few of its papers.
import { chromium, type Page } from '@playwright/test';
import { max, median } from 'd3-array';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { RESULTS } from '../src/build/disk.ts';
import { storiesIn } from './lib/beats.ts';
import { launchOptions } from './lib/browser.ts';
import { BUDGETS } from './lib/budgets.ts';
import { buildInto } from './lib/build.ts';
import { wear } from './lib/memory.ts';
import { serve } from './lib/server.ts';
import { explore, PHONE, readManifest, slugsIn } from './lib/site.ts';
import { TABLES, timeTable } from './lib/tables.ts';
import { timeDrag, timeLoading, timeRetraining, timeStory } from './lib/timing.ts';
import { gzipped, weigh } from './lib/weight.ts';

/** One cold load can be a tenth of a second out either way. */
const LOADS = 3;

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

function timeBuild(force: boolean): [folder: string, seconds: number] {
  const began = performance.now();
  return [
    process.env.SITE_FOLDER ?? buildInto('site', slugs, { force }),
    (performance.now() - began) / 1000,
  ];
}

// The budget is for a first build of the whole site, so naming papers leaves it out.
const slugs = process.argv.slice(2);
const whole = !slugs.length && !process.env.SITE_FOLDER;
if (whole) rmSync(RESULTS, { recursive: true, force: true });
const [folder, buildSeconds] = timeBuild(whole);
const [, unchangedSeconds] = timeBuild(false);
const manifest = readManifest(folder).filter(
  ({ id }) => !slugs.length || slugs.includes(id.split('/')[0]),
);
const { server, url } = await serve(folder);
const browser = await chromium.launch(launchOptions());

async function inNewPage<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: PHONE, serviceWorkers: 'block' });
  return work(page).finally(() => page.close());
}

const articles: Record<string, Row> = {};
for (const slug of ['home', ...slugsIn(manifest)]) {
  const path = slug === 'home' ? '' : `papers/${slug}/`;
  const loads = [];
  for (let i = 0; i < LOADS; i++)
    loads.push(await inNewPage((page) => timeLoading(page, url + path)));
  const { leadScript, script, total } = await inNewPage((page) =>
    weigh(page, url, folder, () => page.goto(url + path)),
  );
  const { heap, data, idle } = await inNewPage(async (page) => {
    await page.goto(url + path);
    return wear(page);
  });
  articles[slug] = {
    'visible ms': median(loads, ({ visible }) => visible),
    'working ms': median(loads, ({ working }) => working),
    shift: max(loads, ({ shift }) => shift),
    'lead script kB': leadScript / 1000,
    'script kB': script / 1000,
    'total kB': total / 1000,
    'heap growth kB': heap / 1000,
    'data growth kB': data / 1000,
    'idle calls': idle,
  };
}

const figures: Record<string, Row> = {};
for (const entry of manifest) {
  figures[entry.id] = await inNewPage(async (page) => {
    await page.goto(`${url}papers/${entry.id.replace('/', '/#')}`);
    const drag = await timeDrag(await explore(page, entry.id));
    return {
      'embed kB': gzipped(`${folder}/embed/${entry.id}/index.html`) / 1000,
      'retrain ms': await timeRetraining(page, entry),
      'drag p95 ms': drag?.p95,
      'longest task ms': drag?.longest,
    };
  });
  await inNewPage(async (page) => {
    await page.goto(`${url}papers/${entry.id.replace('/', '/#')}`);
    if (!(await storiesIn(page)).includes(entry.id)) return;
    const { beat, drag } = await timeStory(page, entry);
    Object.assign(figures[entry.id], { 'beat ms': beat, 'stage drag p95 ms': drag });
  });
}

const tables: Record<string, Row> = {};
for (const { id } of manifest) {
  for (const [size, make] of Object.entries(TABLES[id] ?? {})) {
    tables[`${id}, ${size}`] = await inNewPage(async (page) => {
      await page.goto(`${url}papers/${id.replace('/', '/#')}`);
      const { seconds, longest } = await timeTable(page, id, make());
      return { 'table s': seconds, 'longest task ms': longest };
    });
  }
}

console.log(`\n${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
if (whole) report({ site: { 'build s': buildSeconds, 'unchanged build s': unchangedSeconds } });
report(articles);
report(figures);
report(tables);
console.log(misses.length ? `Over budget:\n${misses.join('\n')}` : 'Every budget is met.');
await browser.close();
server.close();
