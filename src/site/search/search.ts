// The search page. Pagefind and its index download with the first query.
import { meta } from '../../teach/meta';
import { respell } from './spelling';

interface Hit {
  url: string;
  /** Escaped text, with the matches in `mark` elements. */
  excerpt: string;
  meta: { title: string; kind: string };
  sub_results: { url: string; excerpt: string; locations: number[] }[];
}

interface Pagefind {
  /** Gives null for a query that a later one has replaced. */
  debouncedSearch(query: string): Promise<{ results: { data(): Promise<Hit> }[] } | null>;
}

interface Found {
  hits: Hit[];
  count: number;
  /** The query as it was searched for, with its spelling mended. */
  taken: string;
}

const SHOWN = 30;

function itemFor(hit: Hit, template: HTMLTemplateElement): Node {
  const item = template.content.cloneNode(true) as DocumentFragment;
  const [kind, link, excerpt] = item.firstElementChild!.children;
  // In an article, the section with the most matches.
  const [section] = hit.sub_results.toSorted((a, b) => b.locations.length - a.locations.length);
  const best = (hit.meta.kind === 'Article' && section) || hit;
  kind.textContent = hit.meta.kind;
  Object.assign(link, { href: best.url, textContent: hit.meta.title });
  excerpt.innerHTML = best.excerpt;
  return item;
}

export function enableSearch(form: HTMLFormElement, list: HTMLElement, status: HTMLElement): void {
  const input = form.querySelector('input')!;
  const template = document.querySelector('template')!;

  const folder = `${meta('site-base')}pagefind/`;
  let words: Promise<string[]> | undefined;

  async function find(query: string): Promise<Found | undefined> {
    // Without the list, words are taken as they were typed.
    words ??= fetch(`${folder}words.json`)
      .then((response) => response.json())
      .catch(() => []);
    const pagefind: Pagefind = await import(/* @vite-ignore */ `${folder}pagefind.js`);
    const taken = respell(query, await words);
    const found = (await pagefind.debouncedSearch(taken))?.results;
    if (!found) return;
    history.replaceState(null, '', `?${new URLSearchParams({ q: query })}`);
    return {
      hits: await Promise.all(found.slice(0, SHOWN).map(({ data }) => data())),
      count: found.length,
      taken,
    };
  }

  async function search(): Promise<void> {
    const query = input.value.trim();
    status.textContent = query && 'Searching…';
    if (!query) return list.replaceChildren();
    try {
      const found = await find(query);
      if (!found || query !== input.value.trim()) return;
      const { hits, count, taken } = found;
      const mended = taken === query ? '' : ` for “${taken}”, the nearest to “${query}”`;
      list.replaceChildren(...hits.map((hit) => itemFor(hit, template)));
      status.textContent = count
        ? `${count > SHOWN ? `The first ${SHOWN} of ` : ''}${count} result${count > 1 ? 's' : ''}${mended}.`
        : `Nothing matches “${query}”. Try fewer words.`;
      form.onsubmit = (event) => event.preventDefault();
    } catch {
      // A failed import is remembered until the page loads again, which submitting the form does.
      form.onsubmit = null;
      status.textContent =
        'The search index did not load. Check the connection, then press Search.';
    }
  }

  input.oninput = search;
  input.value ||= new URLSearchParams(location.search).get('q') ?? '';
  if (input.value) void search();
  else input.focus();
}
