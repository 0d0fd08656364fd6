// Wakes a page's figures as they near the viewport, and keeps them and the address in step.
import { showFailure } from '../figure/failure';
import type { Figure } from '../figure/figure.svelte';
import { readFragment, splitFragment, writeFragment } from '../figure/fragment';
import { partsOf } from '../figure/load';
import { reloadToRecover } from '../figure/reload';
import { start, type Parts } from '../figure/start';
import { enablePhrases } from './phrases';

const figures = new Map<string, Figure>();
const loading = new Set<string>();
/** Each figure's state by name. The address holds one; the history entry keeps all through a reload. */
const states: Record<string, string> = { ...history.state?.figures };

function quoteReadouts(root: HTMLElement): void {
  const quotes = document.querySelectorAll<HTMLElement>(`[data-follows="${root.id}"]`);
  root.addEventListener('readouts', (event) => {
    const { detail } = event as CustomEvent<Record<string, string>>;
    for (const quote of quotes) quote.textContent = detail[quote.dataset.name!];
  });
}

/** A figure names its own files, so that no page carries the whole site's catalogue. */
async function load({ dataset }: HTMLElement): Promise<Parts> {
  // The definition, the view, then all that they import, fetched together to save round trips.
  const [definition, view] = await Promise.all(
    dataset.scripts!.split(' ').map((file) => import(/* @vite-ignore */ file)),
  );
  return partsOf(definition, view.default);
}

async function wake(root: HTMLElement, retrying = false): Promise<void> {
  const name = root.id;
  if (figures.has(name) || loading.has(name)) return;
  loading.add(name);
  try {
    const parts = await load(root);
    // The page's head reports any script that fails, even one that this figure can do without.
    root.querySelector(':scope > .notice')?.remove();
    const figure = start(root, parts, states[name] ?? '');
    figure.onchange = (state) => remember(name, state);
    figures.set(name, figure);
  } catch {
    showFailure(root, () => wake(root, true));
    void reloadToRecover(retrying);
  }
  loading.delete(name);
}

function remember(name: string, state: string): void {
  states[name] = state;
  writeFragment(`${name}?${state}`, { figures: states });
}

function follow(fragment: string): HTMLElement | undefined {
  const { name, state } = splitFragment(fragment);
  const root = document.getElementById(name);
  if (!root?.dataset.figure) return;
  if (state !== undefined) {
    states[name] = state;
    figures.get(name)?.open(state);
  }
  void wake(root);
  return root;
}

function followPhrase(hash: string): HTMLElement | undefined {
  const root = follow(readFragment(hash));
  if (root) remember(root.id, figures.get(root.id)?.state ?? states[root.id]);
  return root;
}

export function enableFigures(): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) if (entry.isIntersecting) void wake(entry.target as HTMLElement);
    },
    { rootMargin: '400px 0px' },
  );
  for (const root of document.querySelectorAll<HTMLElement>('[data-figure]')) {
    quoteReadouts(root);
    observer.observe(root);
  }
  const arrive = (): void => follow(readFragment())?.scrollIntoView();
  addEventListener('hashchange', arrive);
  enablePhrases(followPhrase);
  arrive();
}
