// A live figure's panels as one SVG in the light theme, with no stylesheet for other programs to miss.
import { PANEL_WIDTH } from '../charts/geometry';
import { escapeMarkup, wrap } from './markup';
import { sideBySide, type Drawing } from './panels';
import type { Sharing } from './sharing';

const MARGIN = 12;
const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'text-anchor',
  'dominant-baseline',
  'visibility',
];

/** Mixed colours compute to forms that other programs do not know, so a pixel converts them. */
function portable(value: string): string {
  if (!/^(oklab|oklch|lab|lch|color)\(/.test(value)) return value;
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = value;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return alpha === 255
    ? `rgb(${red}, ${green}, ${blue})`
    : `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

/** Works out a mark's styles now, and returns the function that writes them as attributes. */
function styleOf(mark: SVGElement): () => void {
  const [own, outer] = [getComputedStyle(mark), getComputedStyle(mark.parentElement!)];
  const values: [string, string][] = INHERITED.filter(
    (name) =>
      !mark.ownerSVGElement ||
      mark.hasAttribute(name) ||
      own.getPropertyValue(name) !== outer.getPropertyValue(name),
  ).map((name) => [name, own.getPropertyValue(name)]);
  if (own.opacity !== '1') values.push(['opacity', own.opacity]);
  if (mark.style.transform) values.push(['transform', own.transform]);
  if (mark.tagName === 'stop') values.push(['stop-color', own.stopColor]);
  return () => {
    for (const name of mark.getAttributeNames())
      if (/^(class|style|color|role|tabindex|aria-)/.test(name)) mark.removeAttribute(name);
    for (const [name, value] of values) mark.setAttribute(name, portable(value));
  };
}

/** Serialises a panel that is in the page, with its styles as attributes. */
function standalone(panel: Element): string {
  const haloed = [...panel.querySelectorAll('.halo')];
  const marks = [panel, ...panel.querySelectorAll('*')] as SVGElement[];
  for (const write of marks.map(styleOf)) write();
  // Slide programs ignore paint-order, so a halo becomes a copy of its label underneath.
  for (const label of haloed) {
    label.before(label.cloneNode(true));
    label.setAttribute('stroke', 'none');
  }
  return new XMLSerializer().serializeToString(panel);
}

export function drawPanels(root: HTMLElement): Drawing {
  const page = root.ownerDocument;
  const bench = page.body.appendChild(page.createElement('div'));
  bench.dataset.theme = 'light';
  bench.className = 'panel';
  bench.style.cssText = `position:fixed;left:-200vw;width:${PANEL_WIDTH}px;visibility:visible`;
  const panels = [...root.querySelectorAll('.view .panel > svg')].map((panel) =>
    bench.appendChild(panel.cloneNode(true) as Element),
  );
  const drawing = sideBySide(panels, standalone, MARGIN);
  bench.remove();
  return drawing;
}

export const toSvg = ({ width, height, markup }: Drawing, zoom = 1): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${Math.round(width * zoom)}" height="${Math.round(height * zoom)}">${markup}</svg>`;

/** The drawing as a file, with its credit underneath. */
export function drawingFile({ root, title, credit }: Sharing): string {
  const { width, height, markup } = drawPanels(root);
  const lines = wrap(credit, (line) => line.length * 5.2 < width - 2 * MARGIN).map(
    (line, i) =>
      `<text x="${MARGIN}" y="${height + 6 + 13 * i}" font-family="sans-serif" font-size="10" fill="#5a626d">${escapeMarkup(line)}</text>`,
  );
  const page = `<title>${escapeMarkup(title)}</title><rect width="100%" height="100%" fill="#fdfcfa"/>`;
  return toSvg({
    width,
    height: height + 13 * lines.length + 4,
    markup: page + markup + lines.join(''),
  });
}
