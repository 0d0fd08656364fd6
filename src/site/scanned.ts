/**
 * The address with its `#` back, if a scanner app has escaped it. Every page's head holds a copy of
 * this function's text, so it uses no imports.
 */
export function withHash(address: string): string | undefined {
  const [, before, after] = /^([^#]*?)%(?:25)*23(.*)/.exec(address) ?? [];
  // Only a search can have a # of its own.
  return before && !/[?&]q=[^&]*$/.test(before) ? `${before}#${after}` : undefined;
}
