// A new page starts a new renderer, which costs as much as a short test. These tests share one.
import { PHONE } from '../../../scripts/lib/site.ts';
import { test as base } from './fixtures.js';

/** For tests that begin by going to an address, and that store nothing in the browser. */
export const test = base.extend({
  tab: [
    async ({ browser }, use) => {
      const context = await browser.newContext({ viewport: PHONE, serviceWorkers: 'block' });
      await use(await context.newPage());
      await context.close();
    },
    { scope: 'worker' },
  ],

  context: ({ tab }, use) => use(tab.context()),

  async page({ tab, viewport, reducedMotion, offline, actionTimeout }, use) {
    tab.setDefaultTimeout(actionTimeout);
    await tab.setViewportSize(viewport);
    await tab.emulateMedia({ reducedMotion, colorScheme: 'light' });
    await tab.context().setOffline(offline);
    await use(tab);
    await tab.removeAllListeners('request');
    // The next page must not open under a hovering pointer.
    await tab.mouse.move(-1, -1);
  },
});
