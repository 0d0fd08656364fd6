// Every figure starts and responds in Firefox and WebKit: `npm run test:engines`.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { solutionOf } from '../../scripts/lib/practice.ts';
import { serve } from '../../scripts/lib/server.ts';
import { FOLDER, readManifest } from '../../scripts/lib/site.ts';
import { FORMAT, writeRecord } from '../../src/practice/record.ts';
import { csv, EVALUATION, EXPERIMENT, MARKET } from '../tables.js';
import { ENGINES } from './drivers.js';
import { installProbe } from './in-page.js';

const manifest = readManifest(FOLDER);
const TABLES = {
  'fair-ranking/your-market': [MARKET, 'utility', 2.1151],
  'expected-harm/your-evaluation': [EVALUATION, 'expected-harm', 52.03125],
  'framing-factorial/your-experiment': [EXPERIMENT, 'odds-ratio-1', 6.5126],
};

/** The readouts that the build computed. */
const builtReadouts = (id) => [
  ...readFileSync(`${FOLDER}/embed/${id}/index.html`, 'utf8').matchAll(
    /<output data-readout="([\w-]+)" data-value="([^"]+)"/g,
  ),
];

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  let browser, site;
  beforeAll(async () => {
    site = await serve(FOLDER);
    browser = await ENGINES[engine]();
  });
  afterAll(async () => {
    await browser?.close();
    site.server.close();
  });

  async function open(path) {
    await browser.goto(site.url + path);
    await browser.run(installProbe);
  }
  const probe = (name, ...args) =>
    browser.run((name, args) => window.probe[name](...args), name, args);
  async function sound(name, ...args) {
    const shown = await probe(name, ...args);
    expect(shown.faults).toEqual([]);
    return shown;
  }

  test.each(manifest)('$id starts and responds', async ({ id, presets, beats }) => {
    await open(`papers/${id.split('/')[0]}/`);
    for (const { name } of beats) await sound('read', id, name);
    await probe('explore', id);
    const atRest = await sound('wake', id);
    for (const [, name, value] of builtReadouts(id))
      expect(Math.abs(atRest.readouts[name] - value), name).toBeLessThanOrEqual(
        1e-6 * (1 + Math.abs(value)),
      );

    const start = await probe('handle', id);
    if (start) {
      const seen = new Set([atRest.handles]);
      for (const [dx, dy] of [
        [-70, 70],
        [70, -70],
        [-70, -70],
      ]) {
        if (seen.size > 1) break;
        const [x, y] = await probe('handle', id);
        await browser.drag([
          [x, y],
          [x + dx / 2, y + dy / 2],
          [x + dx, y + dy],
        ]);
        seen.add((await sound('settled', id)).handles);
      }
      expect(seen.size, 'dragging moves the first handle').toBe(2);
    }
    for (const { name } of presets) expect((await sound('choose', id, name)).preset).toBe(name);

    // An embed starts its worker in another way.
    await open(`embed/${id}/#${presets.at(-1).state}`);
    expect((await sound('wake', id)).preset).toBe(presets.at(-1).name);
    if (!TABLES[id]) return;
    const [rows, name, value] = TABLES[id];
    await sound('choose', id, presets[0].name);
    expect((await sound('load', id, String(csv(rows)))).readouts[name]).toBeCloseTo(value, 3);
  });

  test.runIf(manifest.some(({ id }) => id.startsWith('dial/')))('a lab runs Python', async () => {
    await open('about/');
    const entry = { done: false, text: solutionOf('dial'), at: '' };
    await browser.run(
      (...item) => localStorage.setItem(...item),
      FORMAT,
      writeRecord({ 'dial/lab': entry }),
    );
    await open('papers/dial/practice/');
    expect(await probe('lab')).toMatch(/^Passed all/);
  });

  test('Share makes a slide image, and search finds a term', async () => {
    const [{ id }] = manifest;
    await open(`embed/${id}/`);
    await sound('wake', id);
    expect(await probe('share', id)).toBe(2560);
    await open('search/');
    expect(await probe('search', 'softmax')).toBe('Softmax');
  });
});
