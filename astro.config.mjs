import mdx from '@astrojs/mdx';
import { satteri } from '@astrojs/markdown-satteri';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { mathsPlugin } from './src/article/maths.ts';
import { delivery } from './src/build/delivery.ts';
import { embeds, svelteOptions } from './src/build/embeds.ts';
import { penguins } from './src/build/penguins.ts';
import { trimFonts } from './src/build/fonts.ts';
import { search } from './src/build/search.ts';
import { parseSiteUrl } from './src/build/site-url.ts';

// What every figure needs travels as two files: fewer round trips, and they compress better.
// Workers load the first, so it must stay free of Svelte, which touches the DOM on arrival.
const groups = [
  {
    name: 'plain',
    test: /d3-format.|src.(math|charts|figure).(progress|scalar|format|text|range|scale|geometry|definition|params)\.ts/,
  },
  { name: 'frame', test: /node_modules.svelte.|src.figure.|src.charts.(Panel|Grip|Handle|Axis)/ },
];

export default defineConfig({
  ...parseSiteUrl(process.env.SITE_URL),
  // What Prettier assumes when it breaks a line. To keep a space there, write {' '}.
  compressHTML: 'jsx',
  // On bad wifi the first response must be enough to paint.
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  markdown: { processor: satteri({ features: { math: true }, mdastPlugins: [mathsPlugin] }) },
  integrations: [mdx(), svelte(svelteOptions), embeds(), trimFonts(), search(), delivery()],
  vite: {
    plugins: [penguins()],
    build: { assetsInlineLimit: 0 },
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
    },
  },
});
