// A new page starts a new renderer, which costs as much as a short test. These tests share two.
import { PHONE } from '../../../scripts/lib/site.ts';
import { test as base } from './fixtures.js';

/** For tests that begin by going to an address, and that store nothing in the browser. */
export const test = base.extend({
  tabs: [
    async ({ browser }, use) => {
      const context = await browser.newContext({
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
      });
      await use([await context.newPage(), await context.newPage()]);
      await context.close();
    },
    { scope: 'worker' },
  ],

  async context({ tabs: [tab], actionTimeout }, use) {
    tab.context().setDefaultTimeout(actionTimeout);
    await use(tab.context());
  },

  async page({ tabs: [tab] }, use) {
    await tab.setViewportSize(PHONE);
    await tab.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'light' });
    await use(tab);
    await tab.removeAllListeners('request');
    // The next page must not open under a hovering pointer.
    await tab.mouse.move(-1, -1);
  },

  /** Room for a slide. It is a tab of its own, since going between disk and a server starts a renderer too. */
  async host({ tabs: [, tab] }, use) {
    await tab.setViewportSize({ width: 1300, height: 800 });
    await use(tab);
    await tab.mouse.move(-1, -1);
  },
});
