// Screenshots to look at: `npm run shots [slug…] [-- --figure <id> --only <kind>]`.
import { chromium, type Page } from '@playwright/test';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Entry } from '../src/figure/manifest.ts';
import { beatFaults, readBeat, SMALL_LAPTOP, SMALL_PHONE, storiesIn } from './lib/beats.ts';
import { launchOptions } from './lib/browser.ts';
import { buildInto } from './lib/build.ts';
import { stop } from './lib/hosting.ts';
import { shootPractice } from './lib/practice.ts';
import { serve } from './lib/server.ts';
import { tile } from './lib/sheet.ts';
import { explore, figuresOf, readManifest, ready, slugsIn } from './lib/site.ts';

const OUT = '.out/shots';
const DEVICES = {
  phone: { viewport: SMALL_PHONE, columns: 4, zoom: 1 },
  laptop: { viewport: SMALL_LAPTOP, columns: 2, zoom: 0.7 },
};
const STRIPS = ['phone-light', 'phone-dark', 'laptop-light', 'laptop-dark'];
const KINDS = [...STRIPS, 'whole', 'stills', 'presets', 'practice'];

const { values: flags, positionals: slugs } = parseArgs({
  allowPositionals: true,
  options: { figure: { type: 'string' }, only: { type: 'string' } },
});
const kinds = flags.only?.split(',') ?? KINDS;
for (const kind of kinds)
  if (!KINDS.includes(kind)) stop(`Unknown kind "${kind}". Known: ${KINDS.join(', ')}.`);

const folder = buildInto('draft', slugs, { draft: true });
const manifest = readManifest(folder).filter(
  ({ id }) => flags.figure?.split(',').includes(id.split('/')[1]) ?? true,
);
const { server, url } = await serve(folder);
const browser = await chromium.launch(launchOptions());
const QUICK = { type: 'jpeg', quality: 92 } as const;

async function visit(
  path: string,
  device: string,
  work: (page: Page) => Promise<void>,
): Promise<void> {
  const [name, colorScheme] = device.split('-') as [keyof typeof DEVICES, 'light' | 'dark'];
  const page = await browser.newPage({
    ...DEVICES[name],
    colorScheme,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => console.error(`${path}: ${error.message}`));
  await page.goto(url + path);
  await work(page);
  await page.close();
}

/** Every beat as the reader sees it. A strip starts on the article's first screen, if that is its own. */
async function shootStories(page: Page, figures: Entry[], strip: string): Promise<void> {
  const { columns, zoom } = DEVICES[strip.split('-')[0] as keyof typeof DEVICES];
  const stories = await storiesIn(page);
  for (const id of stories) {
    const frames: Buffer[] = [];
    for (const [i, { name }] of figures.find((figure) => figure.id === id)?.beats.entries() ?? []) {
      const figure = await readBeat(page, id, name);
      for (const fault of strip.endsWith('light') ? await beatFaults(figure, !i) : [])
        console.log(`${id}, ${name}, ${strip}: ${fault}`);
      if (id === stories[0] && !i) await page.evaluate(() => scrollTo(0, 0));
      frames.push(await page.screenshot(QUICK));
    }
    await tile(frames, columns, `${OUT}/${id}-${strip}.png`, zoom);
  }
}

/** The article as a screen reader has it, less the figures' own words. */
const textOf = (page: Page): Promise<string> =>
  page.locator('article').evaluate((article) => {
    const copy = article.cloneNode(true) as HTMLElement;
    for (const formula of copy.querySelectorAll('.katex'))
      formula.replaceWith(`$${formula.querySelector('annotation')!.textContent}$`);
    for (const figure of copy.querySelectorAll('[data-figure]'))
      figure.replaceWith(`\n[Figure: ${figure.id}]\n`);
    for (const aside of copy.querySelectorAll(
      'style, script, svg, .for-readers, .definition, .endnotes, .facts, .beats > .unseen',
    ))
      aside.remove();
    for (const block of copy.querySelectorAll(
      'p, h1, h2, h3, li, .beat, .part, .caption, figcaption, summary',
    ))
      block.after('\n');
    for (const guess of copy.querySelectorAll('.guesses button')) guess.after(' / ');
    return copy.textContent.replace(/\s*\n\s*/g, '\n\n');
  });

const wholes: Buffer[] = [];
for (const slug of slugsIn(manifest)) {
  const figures = figuresOf(manifest, slug);
  const article = `papers/${slug}/`;
  if (!flags.figure && !flags.only) rmSync(`${OUT}/${slug}`, { recursive: true, force: true });
  mkdirSync(`${OUT}/${slug}`, { recursive: true });

  for (const strip of STRIPS.filter((kind) => kinds.includes(kind)))
    await visit(article, strip, async (page) => {
      writeFileSync(`${OUT}/${slug}/text.txt`, await textOf(page));
      await shootStories(page, figures, strip);
    });

  for (const device of kinds.includes('whole') ? ['phone', 'laptop'] : [])
    await visit(article, `${device}-light`, async (page) => {
      const shots: Buffer[] = [];
      await page.addStyleTag({ content: '.presets { position: static !important }' });
      for (const { id } of figures) shots.push(await (await explore(page, id)).screenshot(QUICK));
      await tile(shots, device === 'phone' ? 5 : 2, `${OUT}/${slug}/whole-${device}.png`);
      if (device === 'laptop') wholes.push(...shots);
    });

  if (kinds.includes('stills'))
    await visit(article, 'phone-light', async (page) => {
      const shots: Buffer[] = [];
      for (const still of await page.locator('.prose > :is(.still, .equation)').all())
        shots.push(await still.screenshot(QUICK));
      await tile(shots, 4, `${OUT}/${slug}/stills-phone.png`);
    });

  if (kinds.includes('practice') && existsSync(`${folder}/${article}practice`))
    await visit(article, 'phone-light', async (page) => {
      writeFileSync(`${OUT}/${slug}/text.txt`, await textOf(page));
      await page.goto(`${url}${article}practice/`);
      await shootPractice(page, slug, `${OUT}/${slug}`);
    });

  // Every preset, as the slide that a class would see.
  for (const { id, presets } of kinds.includes('presets') ? figures : [])
    await visit(`embed/${id}/?mode=slide`, 'laptop-light', async (page) => {
      const slides: Buffer[] = [];
      for (const { name } of presets) {
        await (await ready(page, id)).locator(`[data-preset="${name}"]`).click();
        await ready(page, id);
        slides.push(await page.screenshot(QUICK));
      }
      await tile(slides, 2, `${OUT}/${id}-presets.png`, 0.7);
    });
}
await tile(wholes, 4, `${OUT}/contact-sheet.png`, 0.5);
await browser.close();
server.close();
console.log(
  `Screenshots are in ${OUT}/<slug>. Start with the filmstrips, <figure>-phone-light.png.`,
);
