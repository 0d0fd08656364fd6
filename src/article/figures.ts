// Wakes a page's figures as they near the viewport, and keeps them and the address in step.
import {
  flush,
  keepInHistory,
  readFragment,
  splitFragment,
  writeFragment,
} from '../figure/fragment';
import { beatIn } from '../figure/link';
import { sealed } from '../teach/seal';
import { enablePhrases } from './phrases';
import { Place } from './places';

const places = new Map<string, Place>();

/** The address holds one figure's state. The history entry keeps them all, through a reload. */
const kept = (): { figures: Record<string, string | undefined> } => ({
  figures: Object.fromEntries([...places].map(([name, { link }]) => [name, link])),
});

const remember = ({ root, link = '' }: Place): void =>
  writeFragment(`${root.id}?${sealed(link)}`, kept());

function quoteReadouts(root: HTMLElement): void {
  const quotes = document.querySelectorAll<HTMLElement>(`[data-follows="${root.id}"]`);
  root.addEventListener('readouts', (event) => {
    const { detail } = event as CustomEvent<Record<string, string>>;
    for (const quote of quotes) quote.textContent = detail[quote.dataset.name!];
  });
}

function follow(fragment: string): { place?: Place; state?: string } {
  const { name, state } = splitFragment(fragment);
  const place = places.get(name);
  if (state !== undefined) place?.open(state);
  void place?.wake();
  return { place, state };
}

function followPhrase(hash: string): HTMLElement | undefined {
  const { place, state } = follow(readFragment(hash));
  if (!place) return;
  remember(place);
  if (state && beatIn(state)) place.reveal(state);
  return place.root;
}

function arrive(): void {
  const { place, state } = follow(readFragment());
  // An entry that has our states has been visited, and the browser returns to the reader's place.
  if (history.state?.figures) place?.catchUp();
  else place?.reveal(state);
  keepInHistory(kept());
}

export function enableFigures(): void {
  if (!document.querySelector('.scripted')) return;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) void places.get(target.id)!.wake();
    },
    { rootMargin: '400px 0px' },
  );
  for (const root of document.querySelectorAll<HTMLElement>('[data-figure]')) {
    const place: Place = new Place(root, () => remember(place));
    places.set(root.id, place);
    const link = history.state?.figures?.[root.id];
    if (typeof link === 'string') place.open(link);
    quoteReadouts(root);
    observer.observe(root);
  }
  addEventListener('hashchange', arrive);
  addEventListener(
    'click',
    ({ target }) => (target as Element).closest('a:not(.set)') && flush(),
    true,
  );
  addEventListener('beforeunload', flush);
  enablePhrases(followPhrase);
  arrive();
}
