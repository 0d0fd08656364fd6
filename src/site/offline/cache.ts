/** Named for the base, since several sites can share one origin. */
export const cacheNameFor = (base: string): string => `playable-papers:${base}`;

/** These have a hash in their name, so a stored copy is never out of date. */
export const isHashed = (url: string): boolean => url.includes('/_astro/');
