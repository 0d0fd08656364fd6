/** Named for the base, since several sites can share one origin. */
export const cacheNameFor = (base: string): string => `playable-papers:${base}`;

/** These have a hash in their name, so a stored copy is never out of date. */
export const isHashed = (url: string): boolean => url.includes('/_astro/');

/** A page is stored once, with its last slash, however its host or its reader spells it. */
export const keyOf = (url: string): string =>
  new URL(url, location.href).pathname.replace(/\/index\.html$/, '/').replace(/\/[^/.]+$/, '$&/');
