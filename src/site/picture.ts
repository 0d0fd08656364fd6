// A figure's panels as one SVG that needs no page around it.
import { parseHTML } from 'linkedom';
import { figureOf, type Paper } from '../article/papers';
import { PANEL_WIDTH } from '../charts/geometry';
import marks from '../charts/marks.css?raw';
import palette from '../charts/palette.css?raw';
import { renderStill } from '../figure/still';

const GAP = 24;

const bare = (css: string): string => css.replace(/\/\*.*?\*\//gs, '').replace(/\s+/g, ' ');

export interface Picture {
  width: number;
  height: number;
  /** Nested SVG elements, side by side. */
  markup: string;
  /** The view's own style elements, for a page that has the rest. */
  styles: string;
  /** Every rule, for a picture that stands alone. */
  css: string;
}

export async function pictureOf(paper: Paper, name: string, panelCount: number): Promise<Picture> {
  const { head, body } = await renderStill(name, await figureOf(paper, name));
  const { document } = parseHTML(`<html><head>${head}</head><body>${body}</body></html>`);
  const panels = [...document.querySelectorAll('.panel > svg')].slice(0, panelCount);
  const heights = panels.map((panel) => Number(panel.getAttribute('viewBox')!.split(' ')[3]));
  panels.forEach((panel, i) => {
    const place = {
      x: i * (PANEL_WIDTH + GAP),
      width: PANEL_WIDTH,
      height: heights[i],
      overflow: 'visible',
    };
    for (const [name, value] of Object.entries(place)) panel.setAttribute(name, String(value));
    for (const aid of panel.querySelectorAll('.hint, .track, .tap')) aid.remove();
    for (const control of panel.querySelectorAll('[tabindex]')) {
      control.removeAttribute('tabindex');
      control.setAttribute('aria-hidden', 'true');
    }
  });
  const own = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  return {
    width: panels.length * (PANEL_WIDTH + GAP) - GAP,
    height: Math.max(...heights),
    markup: panels.map((panel) => panel.outerHTML.replace(/<!--.*?-->/g, '')).join(''),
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
