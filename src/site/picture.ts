// A figure's panels as one SVG that needs no page around it.
import { parseHTML } from 'linkedom';
import sharp from 'sharp';
import { figureOf, type Paper } from '../article/papers';
import marks from '../charts/marks.css?raw';
import palette from '../charts/palette.css?raw';
import { narrow } from '../figure/narrow';
import type { Parts } from '../figure/start';
import { renderStill } from '../figure/still';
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
  return panel.outerHTML;
}

async function draw(id: string, parts: Parts, panelCount: number): Promise<Picture> {
  const { head, body } = await renderStill(id, parts);
  const { document } = parseHTML(`<html><head>${head}</head><body>${body}</body></html>`);
  const panels = [...document.querySelectorAll('.panel > svg')].slice(0, panelCount);
  const own = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  return {
    ...sideBySide(panels, inert),
    styles: head,
    label: panels[0].getAttribute('aria-label')!,
    reported: parts.definition.reported,
    css: `${bare(palette + marks)}${own}svg{color:var(--ink);font-size:13px;font-family:var(--sans)}`,
  };
}

export const pictureOf = async (paper: Paper, name: string, panelCount: number): Promise<Picture> =>
  draw(name, await figureOf(paper, name), panelCount);

/** The first panel of what a link names, such as `<figure>?beat=<name>&c=3`. */
export async function pictureAt(paper: Paper, link: string): Promise<Picture> {
  const [name, state = ''] = link.split('?');
  const { definition, View } = await figureOf(paper, name);
  return draw(link.replace(/\W+/g, '-'), { definition: narrow(definition, state), View }, 1);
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
  const svg = svgOf(await pictureOf(paper, name, 1));
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
}
