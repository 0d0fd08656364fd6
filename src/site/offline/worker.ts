// The service worker. Pages come from the network whenever it answers, so no deployment is hidden.
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { withHash } from '../scanned';
import { cacheNameFor, isHashed, keyOf } from './cache';

// TypeScript cannot load the DOM's types and a service worker's into one program.
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(
    type: string,
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const base = new URL('.', location.href).pathname;
const cacheName = cacheNameFor(base);
const matchOptions = { ignoreVary: true };
const NETWORK_PATIENCE_SECONDS = 3;

async function stored(url: string): Promise<Response | undefined> {
  const [key, options] = [keyOf(url), { cacheName, ...matchOptions }];
  // The first edition stored a page under whichever spelling it was opened by.
  const copy =
    (await caches.match(key, options)) ??
    (await caches.match(key.replace(/(.)\/$/, '$1'), options));
  // A browser refuses to open a page from a response that was redirected on its way here.
  return copy?.redirected ? new Response(copy.body, copy) : copy;
}

/** The host is down or overloaded, which is as good as no answer. */
const failing = ({ status }: Response): boolean => status >= 500 || status === 429;

// Offline, there is no 404 page to do this.
registerRoute(
  ({ request }) => request.mode === 'navigate' && withHash(request.url),
  async ({ request }) => Response.redirect(withHash(request.url)!),
);

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && isHashed(url.pathname),
  new CacheFirst({ cacheName, matchOptions }),
);

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith(base),
  new NetworkFirst({
    cacheName,
    matchOptions,
    networkTimeoutSeconds: NETWORK_PATIENCE_SECONDS,
    plugins: [
      {
        // Some hosts let the browser reuse a page for minutes without asking.
        requestWillFetch: async ({ request }) =>
          new Request(request.url, { cache: 'no-cache', redirect: request.redirect }),
        cacheKeyWillBeUsed: async ({ request }) => keyOf(request.url),
        cachedResponseWillBeUsed: ({ request }) => stored(request.url),
        fetchDidSucceed: async ({ request, response }) =>
          (failing(response) && (await stored(request.url))) || response,
        cacheWillUpdate: async ({ response }) => (response.ok ? response : null),
      },
    ],
  }),
);

setCatchHandler(async ({ request }) => {
  if (request.mode !== 'navigate') return Response.error();
  const page = `<!doctype html><html lang="en-GB"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Offline</title>
    <body style="font:18px/1.5 sans-serif;max-width:32em;margin:3em auto;padding:0 1em"><h1>You are offline</h1>
    <p>This page is not saved on this device. Articles that you have already opened still work.<p><a href="">Try again</a>`;
  return new Response(page, {
    status: 503,
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
});

/** Drops the scripts and fonts of earlier deployments, unless a stored page still names them. */
async function sweep(): Promise<void> {
  const cache = await caches.open(cacheName);
  const urls = (await cache.keys()).map(({ url }) => url);
  const pages = urls.filter((url) => keyOf(url).endsWith('/') && !url.includes('/embed/'));
  const unnamed = new Set(urls.filter(isHashed));
  // A script that is named may name more: a worker, or what it loads on request.
  const namers = new Set(pages);
  for (const namer of namers) {
    const text = (await (await cache.match(namer, matchOptions))?.text()) ?? '';
    for (const url of unnamed) {
      if (!text.includes(url.slice(url.lastIndexOf('/')))) continue;
      unnamed.delete(url);
      if (url.endsWith('.js')) namers.add(url);
    }
  }
  for (const url of unnamed) await cache.delete(url, matchOptions);
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(sweep)));
