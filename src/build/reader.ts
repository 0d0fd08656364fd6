// Reader mode drops a page's styles, and our drawings are black blots without them. So it is made
// to skip them, by the class `supplemental`, and given each as an image that the page never shows.
import type { AstroIntegration } from 'astro';
import { parseHTML } from 'linkedom';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escapeMarkup, recased } from '../teach/markup.ts';

const OWN_RULES =
  'svg{overflow:visible}:root{background:var(--page);color:var(--ink);font:13px var(--sans)}.track,.reach,.hint{display:none}';
/** Labels may stand a little outside a panel. */
const MARGIN = 8;

/** A story's are those of its whole figure. */
function panelsIn(figure: string): Element[] {
  const { document } = parseHTML(figure);
  return [...(document.querySelector('.whole') ?? document).querySelectorAll('.panel > svg')];
}

function standalone(panel: Element, css: string): string {
  const [width, height] = panel.getAttribute('viewBox')!.split(' ').slice(2).map(Number);
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  for (const [name, value] of Object.entries({ x: MARGIN, y: MARGIN, width, height }))
    panel.setAttribute(name, String(value));
  const markup = recased(panel.outerHTML.replace(/<!--.*?-->/g, ''));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}"><style><![CDATA[${css}]]></style>${markup}</svg>`;
}

export function readerPictures(): AstroIntegration {
  let base = '/';
  return {
    name: 'reader-pictures',
    hooks: {
      'astro:config:done': ({ config }) => void (base = config.base),
      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        const shared = ['palette', 'marks'].map((name) =>
          readFileSync(`src/charts/${name}.css`, 'utf8'),
        );
        for (const page of globSync('papers/*/index.html', { cwd: folder })) {
          const html = readFileSync(join(folder, page), 'utf8');
          const views = html.match(/(?<=<style id="svelte-\w+">).*?(?=<\/style>)/gs) ?? [];
          const css = [...shared, ...new Set(views), OWN_RULES].join('');
          let count = 0;
          const imageOf = (panel: Element): string => {
            const path = `${dirname(page).replaceAll('\\', '/')}/drawing-${++count}.svg`;
            writeFileSync(join(folder, path), standalone(panel, css));
            const label = escapeMarkup(panel.getAttribute('aria-label') ?? '');
            return `<img loading="lazy" src="${base}${path}" alt="${label}">`;
          };
          const withImages = (figure: string): string =>
            `${figure}<div class="for-readers">${panelsIn(figure).map(imageOf).join('')}</div>`;
          writeFileSync(join(folder, page), html.replace(/<figure .*?<\/figure>/gs, withImages));
        }
      },
    },
  };
}
