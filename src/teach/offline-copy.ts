import { articleLink, type Root } from './addresses';
import { meta } from './meta';
import type { Sharing } from './sharing';

async function fetchEmbed(id: string): Promise<string> {
  const response = await fetch(`${meta('site-base')}embed/${id}/`).catch(() => undefined);
  if (!response?.ok)
    throw new Error('the figure’s file did not download. Check the connection and try again');
  return response.text();
}

/** The self-contained embed, marked to open in the current state. */
export async function offlineCopy({ id, state, source }: Sharing, root: Root): Promise<string> {
  const copy = new DOMParser().parseFromString(source ?? (await fetchEmbed(id)), 'text/html');
  const setMeta = (name: string, content: string): void =>
    copy.querySelector(`meta[name="${name}"]`)!.setAttribute('content', content);
  setMeta('opening-state', state);
  setMeta('site-url', root.warning ? '' : root.url);
  // What this browser decided, the next one must decide for itself.
  for (const name of ['data-theme', 'class']) copy.documentElement.removeAttribute(name);
  const article = copy.querySelector('.credit a');
  if (root.warning) article?.remove();
  else article?.setAttribute('href', articleLink(root.url, id, state));
  return `<!doctype html>${copy.documentElement.outerHTML}`;
}
