// Fills `.out/package` with what the npm package holds: the built site, and its server as one file.
import { bundleServer } from './lib/bundle.ts';
import { buildInto } from './lib/build.ts';

buildInto('package/site');
await bundleServer('.out/package');
