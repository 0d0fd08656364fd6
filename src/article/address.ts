/** A path within the site, under its base. */
export const href = (path: string): string => import.meta.env.BASE_URL.replace(/\/?$/, '/') + path;

/** The public address of a path, when SITE_URL gives one. */
export const publicUrl = (path: string): string | undefined =>
  import.meta.env.SITE ? new URL(href(path), import.meta.env.SITE).href : undefined;
