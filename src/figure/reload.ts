import { meta } from '../teach/meta';

/**
 * Called when a script fails to load. After a new deployment the old scripts are gone, so the page
 * reloads. A browser may also remember the failure until it does, so `insist` reloads whenever the
 * site can be reached. With no connection it never reloads, which would lose the page.
 */
export async function reloadToRecover(insist: boolean): Promise<boolean> {
  // Every script that this page could need. An embed has none but its own.
  const scripts = meta('offline-files');
  if (!scripts) return false;
  // The service worker leaves HEAD requests alone, so this one tells of the network.
  const reachable = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (!reachable) return false;
  const deployed = await fetch(location.href, { cache: 'no-cache' }).then(
    (response) => response.text(),
    () => undefined,
  );
  const outdated = deployed !== undefined && !deployed.includes(scripts);
  if (outdated || insist) location.reload();
  return outdated || insist;
}
