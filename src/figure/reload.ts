/**
 * Called when a script fails to load. After a new deployment the old scripts are gone, so the page
 * reloads. A browser may also remember the failure until it does, so `insist` reloads whenever the
 * site can be reached. With no connection it never reloads, which would lose the page.
 */
export async function reloadToRecover(insist: boolean): Promise<boolean> {
  const scripts = [...document.querySelectorAll('script[type=module][src]')].map((script) =>
    script.getAttribute('src')!,
  );
  if (!scripts.length) return false;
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
  const outdated = deployed !== undefined && scripts.some((script) => !deployed.includes(script));
  if (outdated || insist) location.reload();
  return outdated || insist;
}
