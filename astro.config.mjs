import mdx from '@astrojs/mdx';
import { satteri } from '@astrojs/markdown-satteri';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { mathsPlugin } from './src/article/maths.ts';
import { storiesPlugin } from './src/article/stories.ts';
import { chunking } from './src/build/chunks.ts';
import { delivery } from './src/build/delivery.ts';
import { embeds, svelteOptions } from './src/build/embeds.ts';
import { olderBrowsers } from './src/build/older.ts';
import { penguins } from './src/build/penguins.ts';
import { trimFonts } from './src/build/fonts.ts';
import { readerPictures } from './src/build/reader.ts';
import { keptResults } from './src/build/results.ts';
import { search } from './src/build/search.ts';
import { selectedSources } from './src/build/selection.ts';
import { shaking } from './src/build/shaking.ts';
import { parseSiteUrl } from './src/build/site-url.ts';

const { ONLY = '', DRAFT, BUILD_NAME = `site+${ONLY}` } = process.env;
const finishing = DRAFT ? [] : [embeds(), trimFonts(), search(), readerPictures()];

export default defineConfig({
  ...parseSiteUrl(process.env.SITE_URL),
  // Builds into different folders run side by side.
  cacheDir: `node_modules/.astro/${BUILD_NAME}`,
  // What Prettier assumes when it breaks a line. To keep a space there, write {' '}.
  compressHTML: 'jsx',
  // On bad wifi the first response must be enough to paint.
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  markdown: {
    processor: satteri({ features: { math: true }, mdastPlugins: [mathsPlugin, storiesPlugin] }),
  },
  integrations: [mdx(), svelte(svelteOptions), ...finishing, delivery()],
  vite: {
    plugins: [selectedSources(), penguins(), shaking(), olderBrowsers(), chunking(), keptResults()],
    // Workers are bundled side by side, so each would report the others' time as its own.
    worker: {
      plugins: () => [penguins(), olderBrowsers()],
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    build: { assetsInlineLimit: 0 },
  },
});
