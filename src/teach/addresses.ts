import { meta } from './meta';
import { sealed } from './seal';

/** Where a page is, and what the build was told. */
export interface Whereabouts {
  here: string;
  base: string;
  /** SITE_URL, or empty. */
  siteUrl: string;
}

export interface Root {
  /** The site's root for links that others will open. Empty when there is none at all. */
  url: string;
  /** Why others cannot use it, and what to do about that. */
  warning?: string;
}

const isLoopback = (url: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** Prefers the address in use, which is the only one that works in a hall with no internet. */
export function rootFor({ here, base, siteUrl }: Whereabouts): Root {
  const { protocol, origin, pathname } = new URL(here);
  // A copy of an embed may be hosted somewhere else entirely.
  const onSite =
    /^https?:$/.test(protocol) &&
    /^(papers\/|embed\/|teach\/|lecture\/|cards\/|$)/.test(pathname.slice(base.length)) &&
    pathname.startsWith(base);
  const candidates = [onSite ? origin + base : '', siteUrl].filter(Boolean);
  const shared = candidates.find((url) => !isLoopback(url));
  if (shared) return { url: shared };
  if (candidates.length) {
    return {
      url: candidates[0],
      warning:
        'This address works only on this computer. To reach a room, run “npm start -- --host” and open the network address that it prints, or publish the site with SITE_URL set.',
    };
  }
  return {
    url: '',
    warning:
      'This is a copy of the figure with no public address, so there is no link to give. Send the offline copy itself, or download it again from a published site.',
  };
}

export const currentRoot = (): Root =>
  rootFor({ here: location.href, base: meta('site-base'), siteUrl: meta('site-url') });

export const articleLink = (root: string, id: string, state: string): string =>
  `${root}papers/${id.replace('/', '/#')}?${sealed(state)}`;

export const embedLink = (root: string, id: string, state: string, query = ''): string =>
  `${root}embed/${id}/${query}#${sealed(state)}`;

/** Opens the lecture builder, which adds this to the draft. */
export const additionLink = (root: string, id: string, state: string): string =>
  `${root}lecture/#add=${id}?${sealed(state)}`;
