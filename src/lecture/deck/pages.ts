// A deck on paper: one slide to a page, and nothing else.
import { element, styleOf } from '../dom';
import { SLIDE } from '../slide';
import type { Show } from '../stills';
import { sheetOf } from './sheet';
import sheetCss from './sheet.css?inline';

const PRINT_CSS = `
  @page { size: ${SLIDE.width}px ${SLIDE.height}px; margin: 0 }
  @media screen { .pages { display: none } }
  @media print {
    html, body { height: auto !important; overflow: visible !important; margin: 0 }
    body > :not(.pages) { display: none !important }
    .pages .sheet:not(:last-child) { break-after: page }
  }`;

/** While these are in the page, they are what the browser prints. */
export function pagesOf(show: Show): { root: HTMLElement; drawn: Promise<unknown> } {
  const sheets = show.slides.map((_, i) => sheetOf(show, i));
  const root = element(
    'div',
    { className: 'pages' },
    styleOf(sheetCss + PRINT_CSS),
    ...sheets.map((sheet) => sheet.root),
  );
  root.dataset.theme = 'light';
  return { root, drawn: Promise.all(sheets.map(({ drawn }) => drawn)) };
}
