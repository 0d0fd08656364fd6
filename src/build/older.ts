// Builds for the oldest browsers that we serve: their syntax, their CSS, and the methods they lack.
import type { Plugin } from 'vite';
import { OLDEST } from '../site/browsers.ts';

/**
 * They have all its syntax but static blocks and looking behind, which a test keeps out. Naming
 * them instead would turn every private field into a WeakMap, at 3 kB a page.
 */
const target = 'es2022';
const cssTarget = Object.entries(OLDEST).map((browser) => browser.join('').toLowerCase());
const METHODS = '/src/build/array-methods.ts';

export const olderBrowsers = (): Plugin => ({
  name: 'older-browsers',
  enforce: 'post',
  // A page's styles are built with its HTML, outside the browser's environment.
  configEnvironment: (name) => ({
    build: { cssTarget, ...(name === 'client' && { target }) },
  }),
  // Imported by each module that needs them, they arrive first in a page, a worker or an embed.
  transform: {
    filter: {
      id: { include: /\.(m?js|ts|svelte)$/, exclude: `**${METHODS}` },
      code: /\.(toSorted|toReversed|toSpliced|with|findLast|findLastIndex)\(/,
    },
    handler(code) {
      if (this.environment.name === 'client')
        return { code: `import '${METHODS}';${code}`, map: null };
    },
  },
});
