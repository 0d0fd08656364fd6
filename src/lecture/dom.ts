type Child = Node | string | false | undefined;

/** An element. A string among its children is always text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export const button = (label: string, onclick: () => void): HTMLButtonElement =>
  element('button', { onclick }, label);

export const styleOf = (css: string): HTMLStyleElement => element('style', {}, css);

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Sets the address without a new entry in the history. */
export function showFragment(fragment: string): void {
  try {
    history.replaceState(null, '', `#${fragment}`);
  } catch {
    // Safari allows only so many writes. The next one catches up.
  }
}
