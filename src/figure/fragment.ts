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

// A history write costs a drag a frame, and Safari throws after 100 of them in a few seconds.
// So of a run of changes, only the first and the last are written.
const PAUSE_MS = 520;
let pending: (() => void) | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

function write(kept: unknown, address?: string): void {
  try {
    history.replaceState(kept, '', address);
  } catch {
    // A host that forbids history writes loses only the address bar; Share still has the link.
  }
}

/** Writes what is waiting its turn, as before the reader leaves this entry of the history. */
export function flush(): void {
  pending?.();
  pending = undefined;
}

function takeTurn(): void {
  rest = pending && setTimeout(takeTurn, PAUSE_MS);
  flush();
}

/** Puts this in the history entry, where it survives a reload. */
export const keepInHistory = (kept: unknown): void => write(kept);

export function writeFragment(fragment: string, kept: unknown = null): void {
  const from = location.hash;
  // A write that waited its turn must not undo a link followed meanwhile.
  pending = () => location.hash === from && write(kept, `#${fragment}`);
  if (!rest) return takeTurn();
  clearTimeout(rest);
  rest = setTimeout(takeTurn, PAUSE_MS);
}
