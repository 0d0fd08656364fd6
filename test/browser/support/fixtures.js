import { test as base, expect } from '@playwright/test';
import { serve } from '../../../scripts/lib/server.ts';
import { FOLDER, readManifest } from '../../../scripts/lib/site.ts';

export const manifest = readManifest(FOLDER);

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
  watch: [
    async ({ context, expectedErrors }, use) => {
      const faults = [];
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
      await use();
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect, FOLDER };
