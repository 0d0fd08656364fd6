import mdx from '@astrojs/mdx';
import { satteri } from '@astrojs/markdown-satteri';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { mathsPlugin } from './src/article/maths.ts';
import { delivery } from './src/build/delivery.ts';
import { embeds, svelteOptions } from './src/build/embeds.ts';
import { parseSiteUrl } from './src/build/site-url.ts';

const CORE =
  /node_modules.(svelte|d3-format).|src.figure.|src.charts.(Panel|Grip|Handle|Axis|scale)/;

export default defineConfig({
  ...parseSiteUrl(process.env.SITE_URL),
  // The default, 'jsx', drops the spaces around links that start a line.
  compressHTML: true,
  // On bad wifi the first response must be enough to paint.
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  markdown: { processor: satteri({ features: { math: true }, mdastPlugins: [mathsPlugin] }) },
  integrations: [mdx(), svelte(svelteOptions), embeds(), delivery()],
  vite: {
    build: { assetsInlineLimit: 0 },
    // What every figure needs travels as one file: fewer round trips, and it compresses better.
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: { codeSplitting: { groups: [{ name: 'core', test: CORE }] } },
          },
        },
      },
    },
  },
});
