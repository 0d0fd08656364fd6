// The page's half of offline reading: it stores itself, and the whole site when asked.
import { meta } from '../../teach/meta';
import { blocked, blocksWorkers } from '../../teach/policy';
import { cacheNameFor, isHashed, keyOf } from './cache';

const base = meta('site-base');
const PARALLEL_DOWNLOADS = 4;

async function store(cache: Cache, url: string): Promise<void> {
  if (isHashed(url) && (await cache.match(url, { ignoreVary: true }))) return;
  const response = await fetch(url, { cache: isHashed(url) ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  await cache.put(keyOf(url), response);
}

/** Stores this page with every script that it could need, reached yet or not. */
async function keepPage(cache: Cache): Promise<void> {
  const scripts = meta('offline-files')
    .split(' ')
    .filter(Boolean)
    .map((file) => base + file);
  await Promise.all(scripts.map((url) => store(cache, url)));
  // Fonts and pictures that were fetched before the service worker was there to see them.
  const seen = performance
    .getEntriesByType('resource')
    .map(({ name }) => name)
    .filter((url) => /\.(woff2|svg)$/.test(url));
  await Promise.all([...seen, location.pathname].map((url) => store(cache, url)));
}

async function keepSite(
  cache: Cache,
  report: (saved: number, total: number) => void,
): Promise<void> {
  const files: [path: string, bytes: number][] = await (await fetch(`${base}offline.json`)).json();
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  let saved = 0;
  // Scripts before pages, so that an interrupted download leaves no page without its scripts.
  for (const hashed of [true, false]) {
    const queue = files.filter(([path]) => isHashed(base + path) === hashed).values();
    const download = async (): Promise<void> => {
      for (const [path, bytes] of queue) {
        await store(cache, base + path);
        report((saved += bytes), total);
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, download));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }
}

async function openCache(): Promise<Cache | undefined> {
  try {
    await navigator.serviceWorker.register(`${base}sw.js`);
    await navigator.serviceWorker.ready;
    return await caches.open(cacheNameFor(base));
  } catch {
    // Plain HTTP, in-app browsers and sandboxes have no service workers; some throw at the mention.
    return undefined;
  }
}

/** For a page with no footer. Stores it and these other paths, and says whether that worked. */
export async function keepOffline(paths: string[]): Promise<boolean> {
  const cache = await openCache();
  if (!cache) return false;
  return Promise.all([keepPage(cache), ...paths.map((path) => store(cache, base + path))]).then(
    () => true,
    () => false,
  );
}

export async function enableOffline(box: HTMLElement): Promise<void> {
  const [button, progress, status] = [
    box.querySelector('button')!,
    box.querySelector('progress')!,
    box.querySelector('[role=status]')!,
  ];
  addEventListener('securitypolicyviolation', (event) => {
    if (blocksWorkers(event))
      status.textContent = `The site cannot be saved: ${blocked('its service worker')}.`;
  });
  const cache = await openCache();
  if (!cache) {
    status.textContent ||=
      'This browser or address cannot save the site. A figure’s Share button still offers an offline copy.';
    return;
  }
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  button.disabled = false;
  button.onclick = async () => {
    [button.disabled, progress.hidden] = [true, false];
    status.textContent = 'Saving…';
    try {
      await keepSite(cache, (saved, total) => {
        progress.value = saved / total;
        progress.nextElementSibling!.textContent = `${megabytes(saved)} of ${megabytes(total)} MB`;
      });
      status.textContent = 'The whole site is saved on this device.';
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      status.textContent = `Saving stopped because ${full ? 'the device is out of space' : 'a download failed'}. What was saved is kept; press again to finish.`;
    }
    button.disabled = false;
  };
  await keepPage(cache).then(
    () => (status.textContent ||= 'This page is saved for offline reading.'),
    () => {},
  );
}
