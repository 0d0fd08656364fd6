import { parseSiteUrl } from '../src/build/site-url.ts';
import { build } from './lib/build.ts';
import { announce, listen, readOptions, stop } from './lib/hosting.ts';

const options = readOptions('npm start --', 'Builds the site and serves it.');
let base = '/';
try {
  ({ base } = parseSiteUrl(process.env.SITE_URL));
} catch (error) {
  stop((error as Error).message);
}

// A taken port is better heard of now than after the build.
(await listen('dist', options, base)).server.close();
build('dist');
announce(await listen('dist', options, base), options);
