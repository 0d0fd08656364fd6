// A figure's panels as one SVG that needs no page around it.
import { parseHTML } from 'linkedom';
import { figureOf, type Paper } from '../article/papers';
import marks from '../charts/marks.css?raw';
import palette from '../charts/palette.css?raw';
import { renderStill } from '../figure/still';
import { sideBySide, type Drawing } from '../teach/panels';

const bare = (css: string): string => css.replace(/\/\*.*?\*\//gs, '').replace(/\s+/g, ' ');

export interface Picture extends Drawing {
  /** The view's own style elements, for a page that has the rest. */
  styles: string;
  /** Every rule, for a picture that stands alone. */
  css: string;
}

/** Serialises a panel, with its controls hidden from keyboards and screen readers. */
function inert(panel: Element): string {
  for (const control of panel.querySelectorAll('[tabindex]')) {
    control.removeAttribute('tabindex');
    control.setAttribute('aria-hidden', 'true');
  }
  return panel.outerHTML;
}

export async function pictureOf(paper: Paper, name: string, panelCount: number): Promise<Picture> {
  const { head, body } = await renderStill(name, await figureOf(paper, name));
  const { document } = parseHTML(`<html><head>${head}</head><body>${body}</body></html>`);
  const panels = [...document.querySelectorAll('.panel > svg')].slice(0, panelCount);
  const own = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  return {
    ...sideBySide(panels, inert),
    styles: head,
    css: `${bare(palette + marks)}${own}svg{color:var(--ink);font-size:13px;font-family:var(--sans)}`,
  };
}

/** A figure's first panel as an image file, which follows the reader's theme. */
export async function thumbnail(paper: Paper, name: string): Promise<Response> {
  const { width, height, markup, css } = await pictureOf(paper, name, 1);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 ${width + 8} ${height + 8}"><style><![CDATA[${css}]]></style>${markup}</svg>`;
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
}
