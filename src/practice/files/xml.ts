import { escapeMarkup } from '../../teach/markup';

/** Markup, as against a string, which is always escaped. */
export interface Xml {
  markup: string;
}
type Child = Xml | string | number | false | undefined | Child[];

function write(child: Child): string {
  if (Array.isArray(child)) return child.map(write).join('');
  if (child === false || child === undefined) return '';
  return typeof child === 'object' ? child.markup : escapeMarkup(String(child));
}

export function tag(
  name: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): Xml {
  const listed = Object.entries(attributes).map(([key, value]) => ` ${key}="${write(value)}"`);
  return { markup: `<${name}${listed.join('')}>${write(children)}</${name}>\n` };
}

export const xmlFile = (root: Xml): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${root.markup}`;
