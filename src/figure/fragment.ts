/** The page's fragment, without the percent-encoding that some apps put on its separators. */
export function readFragment(hash = location.hash): string {
  const fragment = hash.replace(/^#/, '');
  if (fragment.includes('=')) return fragment;
  return fragment.replace(/%(3F|3D|26)/gi, decodeURIComponent);
}

/** Splits an article's fragment, `<figure>?<state>`. Without a query there is no state to set. */
export function splitFragment(fragment: string): { name: string; state?: string } {
  const [, name, state] = /^([\w-]*)(?:\/?\?(.*))?/s.exec(fragment) ?? [];
  return { name: name ?? '', state };
}

// Safari throws after 100 history writes in a few seconds.
const WRITE_INTERVAL_MS = 520;
let pending: (() => void) | undefined;
let resting = false;

function flush(): void {
  resting = pending !== undefined;
  if (!pending) return;
  try {
    pending();
  } catch {
    // A host that forbids history writes loses only the address bar; Share still has the link.
  }
  pending = undefined;
  setTimeout(flush, WRITE_INTERVAL_MS);
}

/** `kept` goes in the history entry, where it survives a reload. */
export function writeFragment(fragment: string, kept: unknown = null): void {
  const from = location.hash;
  pending = () => {
    // A write that waited its turn must not undo a link followed meanwhile.
    if (location.hash === from) history.replaceState(kept, '', `#${fragment}`);
  };
  if (!resting) flush();
}
