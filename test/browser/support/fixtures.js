import { test as base, expect } from '@playwright/test';
import { serve } from '../../../scripts/lib/server.ts';
import { FOLDER, readManifest } from '../../../scripts/lib/site.ts';

export const manifest = readManifest(FOLDER);

/** Lists what goes wrong in a context, until the function that this returns is called. */
function watch(context, faults) {
  const listeners = Object.entries({
    request(request) {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1')
        faults.push(`Request to ${request.url()}`);
    },
    weberror: (error) => faults.push(String(error.error())),
    console(message) {
      const serious = message.type() === 'error' || message.text().includes('svelte.dev/e/');
      if (serious) faults.push(message.text());
    },
  });
  for (const [event, listener] of listeners) context.on(event, listener);
  return () => listeners.forEach(([event, listener]) => context.off(event, listener));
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

  // Every test fails on a console error, and on a request to another host, which the
  // browser's settings keep from being sent.
  faults: [
    async ({ browser, context, expectedErrors }, use) => {
      const faults = [];
      const stopWatching = watch(context, faults);
      // `browser.newPage` goes through `newContext` too.
      const { newContext } = browser;
      const opened = [];
      browser.newContext = async (options) => {
        const another = await newContext.call(browser, options);
        opened.push(another);
        watch(another, faults);
        return another;
      };
      await use(faults);
      stopWatching();
      browser.newContext = newContext;
      await Promise.all(opened.map((another) => another.close()));
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect, FOLDER };
