import { test as base, expect } from '@playwright/test';
import { serve } from '../../../scripts/lib/server.ts';
import { FOLDER, readManifest } from '../../../scripts/lib/site.ts';

export const manifest = readManifest(FOLDER);

async function watch(context, faults) {
  await context.route(
    ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
    (route) => {
      faults.push(`Request to ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => {
    const serious = message.type() === 'error' || message.text().includes('svelte.dev/e/');
    if (serious) faults.push(message.text());
  });
}

export const test = base.extend({
  /** The built site's root address. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { server, url } = await serve(FOLDER);
      await use(url);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** Console errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],

  // Every test fails on a console error, and on a request to another host, which is never sent.
  faults: [
    async ({ browser, context, expectedErrors }, use) => {
      const faults = [];
      await watch(context, faults);
      // `browser.newPage` goes through `newContext` too.
      const { newContext } = browser;
      const opened = [];
      browser.newContext = async (options) => {
        const another = await newContext.call(browser, options);
        opened.push(another);
        await watch(another, faults);
        return another;
      };
      await use(faults);
      browser.newContext = newContext;
      await Promise.all(opened.map((another) => another.close()));
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect, FOLDER };
