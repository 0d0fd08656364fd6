// A figure's panel as an SVG that needs no page around it.
import { parseHTML } from 'linkedom';
import sharp from 'sharp';
import { coverOf, figureOf, type Paper } from '../article/papers';
import marks from '../charts/marks.css?raw';
import palette from '../charts/palette.css?raw';
import { narrow } from '../figure/narrow';
import { renderStill } from '../figure/still';
import { recased } from '../teach/markup';
import { sideBySide, type Drawing } from '../teach/panels';

const bare = (css: string): string => css.replace(/\/\*.*?\*\//gs, '').replace(/\s+/g, ' ');

export interface Picture extends Drawing {
  /** The view's own style elements, for a page that has the rest. */
  styles: string;
  /** Every rule, for a picture that stands alone. */
  css: string;
  /** What its first panel shows, in words. */
  label: string;
  reported?: boolean;
}

/** Serialises a panel, with its controls hidden from keyboards and screen readers. */
function inert(panel: Element): string {
  for (const control of panel.querySelectorAll('[tabindex]')) {
    control.removeAttribute('tabindex');
    control.setAttribute('aria-hidden', 'true');
  }
  return recased(panel.outerHTML);
}

/** The first panel of what a link names, such as `<figure>` or `<figure>?beat=<name>&c=3`. */
export async function pictureAt(paper: Paper, link: string): Promise<Picture> {
  const [name, state] = link.split('?');
  const parts = await figureOf(paper, name);
  const definition = state ? narrow(parts.definition, state) : parts.definition;
  const { head, body } = await renderStill(link.replace(/\W+/g, '-'), { ...parts, definition });
  const { document } = parseHTML(`<html><head>${head}</head><body>${body}</body></html>`);
  const panels = [...document.querySelectorAll('.panel > svg')].slice(0, 1);
  const own = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  return {
    ...sideBySide(panels, inert),
    styles: head,
    label: panels[0].getAttribute('aria-label')!,
    reported: definition.reported,
    css: `${bare(palette + marks)}${own}svg{color:var(--ink);font-size:13px;font-family:var(--sans)}`,
  };
}

export async function coverPicture(paper: Paper): Promise<Picture> {
  const [{ lead }, beat] = [paper.data, await coverOf(paper)];
  return pictureAt(paper, beat ? `${lead}?beat=${beat.name}` : lead);
}

/** The renderer knows no CSS variables, so each takes its first value, in the light theme. */
export function resolveVariables(svg: string): string {
  const light = svg.replace(/var\(--light, (.+?)\) var\(--dark, .+?\)/g, '$1');
  return light.replace(
    /var\((--[\w-]+)\)/g,
    (whole, name) => new RegExp(`${name}:\\s*([^;}]+)`).exec(light)?.[1] ?? whole,
  );
}

const svgOf = ({ width, height, markup, css }: Picture): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 ${width + 8} ${height + 8}"><style><![CDATA[${css}]]></style>${markup}</svg>`;

/** A PNG on white, with two pixels to a unit. */
export const rasterise = (picture: Picture): Promise<Buffer> =>
  sharp(Buffer.from(resolveVariables(svgOf(picture))), { density: 144 })
    .flatten({ background: 'white' })
    .png()
    .toBuffer();

/** A figure's first panel as an image file, which follows the reader's theme. */
export async function thumbnail(paper: Paper, name: string): Promise<Response> {
  const svg = svgOf(
    await (name === paper.data.lead ? coverPicture(paper) : pictureAt(paper, name)),
  );
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
}
