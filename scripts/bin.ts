// `npx playable-papers`. `pack.ts` bundles this beside a built site, so it installs nothing else.
import { fileURLToPath } from 'node:url';
import { announce, listen, readOptions } from './lib/hosting.ts';

const options = readOptions('npx playable-papers', 'Serves the Playable Papers site.');
announce(await listen(fileURLToPath(new URL('site', import.meta.url)), options), options);
