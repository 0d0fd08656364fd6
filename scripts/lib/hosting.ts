// What `npm start` and `npx playable-papers` share: their options, and telling where the site is.
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { serve, type Site } from './server.ts';

export interface Options {
  /** As the reader typed it, up to the options. */
  command: string;
  port: number;
  host: string;
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

export function readOptions(command: string, purpose: string): Options {
  const usage = `Usage: ${command} [--port <number>] [--host [address]]

${purpose}
  --port   The port; by default PORT, or 4321.
  --host   Also serve the local network, and print the address with its QR code.
  --help   Print this.`;
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        port: { type: 'string' },
        host: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    if (positionals.length > Number(values.host ?? 0))
      throw new Error(`Unexpected "${positionals.at(-1)}".`);
    const port = values.port ?? (process.env.PORT || '4321');
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      stop(`The port must be a number up to 65535, not "${port}".`);
    const host = values.host ? (positionals[0] ?? '0.0.0.0') : '127.0.0.1';
    return { command, port: Number(port), host };
  } catch (error) {
    // Node's advice on positional arguments does not apply here.
    return stop(`${(error as Error).message.replace(/ To specify.*/, '')}\n\n${usage}`);
  }
}

export const listen = (
  folder: string,
  { command, port, host }: Options,
  base = '/',
): Promise<Site> =>
  serve(folder, { port, host, base }).catch((error: NodeJS.ErrnoException) =>
    stop(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is taken: it is in use by another program. Choose another with: ${command} --port <number>`
        : `Could not serve on ${host}, port ${port}: ${error.message}`,
    ),
  );

/** Black on white whatever the terminal's colours, since scanners need the contrast that way round. */
const terminalCode = (url: string): string =>
  renderUnicodeCompact(url, { ecc: 'M', border: 4 }).replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m');

export function announce({ url }: Site, { host }: Options): void {
  console.log(`\nPlayable Papers is at ${url}`);
  if (host === '127.0.0.1') return;
  const addresses = Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && ['0.0.0.0', address].includes(host),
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
