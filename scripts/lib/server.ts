import compression from 'compression';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Site {
  server: Server;
  /** The site's root, ending in a slash. */
  url: string;
}

/** A plain static host with gzip and no special headers. Port 0 takes any free port. */
export function serve(
  folder: string,
  { port = 0, host = '127.0.0.1', base = '/' } = {},
): Promise<Site> {
  // `dev` looks files up per request, so a rebuild is served at once.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const gzip = compression() as unknown as (
    ...args: [...Parameters<RequestListener>, () => void]
  ) => void;
  const server = createServer((request, response) => {
    const path = request.url ?? '/';
    if (!path.startsWith(base)) {
      const atRoot = path === '/' || `${path}/` === base;
      return void response.writeHead(atRoot ? 302 : 404, atRoot ? { Location: base } : {}).end();
    }
    request.url = path.slice(base.length - 1);
    const missing = (): void => {
      const page = join(folder, '404.html');
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(existsSync(page) ? readFileSync(page) : 'Not found');
    };
    gzip(request, response, () => files(request, response, missing));
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => {
      const name = host === '0.0.0.0' ? 'localhost' : host;
      resolve({ server, url: `http://${name}:${(server.address() as AddressInfo).port}${base}` });
    });
  });
}
