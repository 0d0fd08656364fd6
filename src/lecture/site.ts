import { currentRoot } from '../teach/addresses';
import { fetchPage } from './resolve';
import { stillsFrom, type Show } from './stills';

async function embeds(id: string): Promise<string> {
  const page = await fetchPage(`embed/${id}/`).catch(() => undefined);
  if (!page) throw new Error(`the figure ${id} did not download. Check the connection`);
  return page;
}

/** What a deck needs when its figures come from this site, and not from an offline file. */
export function fromSite(): Omit<Show, 'title' | 'slides'> {
  const root = currentRoot().url;
  return { root, embeds, stillOf: stillsFrom(embeds, root) };
}
