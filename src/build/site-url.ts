/** Splits SITE_URL into Astro's `site` and `base`. Printed codes depend on it, so nothing is guessed. */
export function parseSiteUrl(text: string | undefined): { site?: string; base: string } {
  const given = text?.trim();
  if (!given) return { base: '/' };
  const refuse = (cause: string): never => {
    throw new Error(
      `SITE_URL is "${given}", which ${cause}. Use a form like https://example.org/papers/`,
    );
  };
  if (!/^https?:\/\/[^/]/i.test(given))
    refuse('does not start with http:// or https:// and a host');
  const url = URL.parse(given) ?? refuse('is not a valid address');
  if (/[?#]/.test(given)) refuse('has a query or a fragment');
  if (url.username || url.password) refuse('holds a user name or password');
  if (!/^(\/[\w.~-]+)*\/?$/.test(url.pathname))
    refuse('has a path with spaces, doubled slashes or unusual characters');
  return { site: url.origin, base: url.pathname.replace(/\/?$/, '/') };
}
