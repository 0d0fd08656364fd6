import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { parseSiteUrl } from '../src/build/site-url.ts';
import { run } from './lib/commands.ts';
import { serve, type Site } from './lib/server.ts';

const USAGE = `Usage: npm start -- [--port <number>] [--host [address]]

Builds the site and serves it.
  --port   The port; by default PORT, or 4321.
  --host   Also serve the local network, and print the address with its QR code.`;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(): { port: number; host: string; base: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { port: { type: 'string' }, host: { type: 'boolean' }, help: { type: 'boolean' } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    if (positionals.length > Number(values.host ?? 0))
      stop(`Unexpected "${positionals.at(-1)}".\n\n${USAGE}`);
    const port = values.port ?? (process.env.PORT || '4321');
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      stop(`The port must be a number up to 65535, not "${port}".`);
    const host = values.host ? (positionals[0] ?? '0.0.0.0') : '127.0.0.1';
    return { port: Number(port), host, base: parseSiteUrl(process.env.SITE_URL).base };
  } catch (error) {
    return stop((error as Error).message);
  }
}

/** Black on white whatever the terminal's colours, since scanners need the contrast that way round. */
const terminalCode = (url: string): string =>
  renderUnicodeCompact(url, { ecc: 'M', border: 4 }).replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m');

const options = readOptions();
const listen = (): Promise<Site> =>
  serve('dist', options).catch((error: NodeJS.ErrnoException) =>
    stop(
      error.code === 'EADDRINUSE'
        ? `Port ${options.port} is taken. Choose another with: npm start -- --port <number>`
        : `Could not serve on ${options.host}, port ${options.port}: ${error.message}`,
    ),
  );

// A taken port is better heard of now than after the build.
(await listen()).server.close();
run('astro', ['build']);
const { url } = await listen();
console.log(`\nPlayable Papers is at ${url}`);

if (options.host !== '127.0.0.1') {
  const addresses = Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && ['0.0.0.0', address].includes(options.host),
    );
  if (!addresses.length)
    console.log(
      'No local-network address was found. Join the hall’s network or start a hotspot, then run this again.',
    );
  for (const { address } of addresses) {
    const shared = Object.assign(new URL(url), { hostname: address }).href;
    console.log(`\nOn the local network: ${shared}\n${terminalCode(shared)}`);
  }
}
