// What every article must do. Waking its figures is most of the cost, so one reading serves all steps.
import { parse } from '@retorquere/bibtex-parser';
import { readBeat } from '../../scripts/lib/beats.ts';
import { PAGE_BYTES } from '../../scripts/lib/budgets.ts';
import { labelFaults } from '../../scripts/lib/labels.ts';
import { inPage, readoutsIn, rootOf } from '../../scripts/lib/probe.ts';
import { figuresOf, LAPTOP, PHONE, ready, slugsIn } from '../../scripts/lib/site.ts';
import { weigh } from '../../scripts/lib/weight.ts';
import { expectAccessible, expectNoSidewaysScroll, expectSameReadouts } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';

const stillFaults = inPage(() =>
  [...document.querySelectorAll('.still')].flatMap((still) => labelFaults(still, 12)),
);

const lookAt = inPage((id) => ({
  height: rootOf(id).getBoundingClientRect().height,
  readouts: readoutsIn(rootOf(id)),
  firstBeat: document.querySelector(`[data-beat^="${rootOf(id).id}/"]`)?.dataset.beat.split('/')[1],
}));

/** Opens a page with its scripts held back, so that `look` sees it as it first appears. */
async function openAsleep(page, url, look) {
  const { promise: seen, resolve: release } = Promise.withResolvers();
  await page.route(/\.js$/, async (route) => seen.then(() => route.fallback()));
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('.colophon').waitFor();
  await look();
  release();
}

async function checkAsleep(page, ids) {
  for (const id of ids)
    await expect(
      page.locator(`figure[data-figure="${id}"]`),
      'each figure appears once',
    ).toHaveAttribute('data-state', 'still');
  await expect(
    page.locator('[data-figure]').locator(':is(button, input):enabled, .view [tabindex="0"]'),
  ).toHaveCount(0);
  const { y, height } = await page.locator('[data-figure] .panel > svg').first().boundingBox();
  expect(y + height, 'the lead’s first panel is on a phone’s first screen').toBeLessThan(720);
}

async function checkWaking(page, id, asleep) {
  await ready(page, id);
  if (asleep.firstBeat) await readBeat(page, id, asleep.firstBeat);
  const awake = await lookAt(page, id);
  expectSameReadouts(awake.readouts, asleep.readouts);
  expect(awake.height, id).toBeCloseTo(asleep.height, 0);
}

async function checkShape(page) {
  const ids = await page.locator('[id]:not(style)').evaluateAll((all) => all.map(({ id }) => id));
  expect(
    ids.filter((id, i) => ids.indexOf(id) < i),
    'a heading or a mark that shares an id would catch a figure’s links',
  ).toEqual([]);
  const prose = await page
    .locator(':is(.prose > p, .beat):not(:has(.katex)), .facts, .endnotes')
    .allInnerTexts();
  expect(prose.join('\n').match(/\S+ [,.;:](\s|$)/g), 'stray spaces before punctuation').toBeNull();
  expect(await page.locator('.predict').count()).toBeGreaterThanOrEqual(2);
  await expect(page.locator('h2:text("Read next") + ul > li').first()).toBeVisible();
  await expect(page.locator('.contents a')).toHaveText(
    await page.locator('.prose > h2').allInnerTexts(),
  );
  for (const name of [/^Where it breaks/, 'Exercises'])
    await expect(page.getByRole('heading', { name })).toBeVisible();
}

async function checkCitations(page, slug) {
  const source = (await page.locator('.bibtex pre').allTextContents()).join('\n');
  const { entries, errors } = parse(source);
  expect(errors).toEqual([]);
  expect(entries.map(({ key }) => key)).toEqual([`${slug}-paper`, `${slug}-explainer`]);
  const cited = await page.locator('#sources + p').textContent();
  for (const { firstName = '', lastName } of entries[0].fields.author ?? []) {
    expect(`${firstName} ${lastName}`).not.toMatch(/\band\b/);
    expect(cited.normalize()).toContain(lastName.normalize());
  }
  expect(source).not.toContain('and and');
  expect(await page.locator('main').innerText(), 'a title keeps one ending').not.toMatch(
    /[?!]\.\s/,
  );
}

/** Each figure is whole, and each paragraph follows. */
async function checkUnstaged(page, ids) {
  for (const id of ids) {
    const drawing = page.locator(`[data-figure="${id}"] .panel > svg:visible`);
    expect(await drawing.locator('path, rect, circle, text').count(), id).toBeGreaterThan(10);
  }
  await expect(page.locator('.steps:visible, [data-beat]:not(:visible)')).toHaveCount(0);
}

for (const slug of slugsIn(manifest)) {
  test(`${slug}: is a light and accessible article`, async ({ browser, page, site }) => {
    const url = `${site}papers/${slug}/`;
    const ids = figuresOf(manifest, slug).map(({ id }) => id);

    await test.step('its stills wake without moving or changing, within the budgets', async () => {
      const asleep = new Map();
      const look = async () => {
        await checkAsleep(page, ids);
        for (const id of ids) asleep.set(id, await lookAt(page, id));
      };
      const weights = await weigh(
        page,
        site,
        FOLDER,
        () => openAsleep(page, url, look),
        (id) => checkWaking(page, id, asleep.get(id)),
      );
      for (const [name, budget] of Object.entries(PAGE_BYTES))
        expect.soft(weights[name], name).toBeLessThanOrEqual(budget);
    });

    await test.step('it has an article’s shape', () => checkShape(page));

    await test.step('it is legible and accessible', async () => {
      // A new size may bring a new beat, whose fading labels would be judged for contrast.
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const viewport of [LAPTOP, PHONE]) {
        await page.setViewportSize(viewport);
        expect.soft(await stillFaults(page), `at ${viewport.width} px`).toEqual([]);
      }
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    });

    await page.emulateMedia({ media: 'print' });
    await test.step('it is whole on paper', () => checkUnstaged(page, ids));
    await page.close();

    await test.step('without script it is whole, and can be cited', async () => {
      const plain = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
      await plain.goto(url);
      await checkUnstaged(plain, ids);
      await checkCitations(plain, slug);
    });
  });
}
