// A figure as a 16:9 picture, for slide programs that cannot hold a live page.
import { drawPanels, toSvg } from './drawing';
import { wrap } from './markup';
import { fitsCode, qrModules } from './qr';
import type { Sharing } from './sharing';

const [WIDTH, HEIGHT, MARGIN] = [2560, 1440, 80];
/** The column for the readouts and the code. */
const SIDE = 480;
const [PAGE, INK, MUTED] = ['#fdfcfa', '#1c2026', '#5a626d'];

type Pen = CanvasRenderingContext2D;
type Style = { size: number; bold?: boolean; colour?: string };

/** Writes wrapped text from its top left corner, and returns the y below it. */
function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  width: number,
  { size, bold, colour = INK }: Style,
): number {
  pen.font = `${bold ? 600 : 400} ${size}px ${getComputedStyle(document.body).getPropertyValue('--sans')}`;
  pen.fillStyle = colour;
  pen.textBaseline = 'top';
  const lines = wrap(text, (line) => pen.measureText(line).width <= width);
  lines.forEach((line, i) => pen.fillText(line, x, y + i * size * 1.22, width));
  return y + lines.length * size * 1.22;
}

/** Whole pixels per module keep the edges sharp. */
function drawCode(pen: Pen, link: string, x: number, y: number): void {
  const modules = qrModules(link);
  const pitch = Math.floor(SIDE / modules.length);
  const inset = Math.floor((SIDE - pitch * modules.length) / 2);
  pen.fillStyle = '#fff';
  pen.fillRect(x, y, SIDE, SIDE);
  pen.fillStyle = '#000';
  modules.forEach((row, down) =>
    row.forEach(
      (dark, across) =>
        dark && pen.fillRect(x + inset + across * pitch, y + inset + down * pitch, pitch, pitch),
    ),
  );
}

async function drawFigure(
  pen: Pen,
  root: HTMLElement,
  top: number,
  width: number,
  height: number,
): Promise<void> {
  const drawing = drawPanels(root);
  const zoom = Math.min(width / drawing.width, height / drawing.height);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(toSvg(drawing, zoom))}`;
  await image.decode();
  pen.drawImage(
    image,
    Math.round(MARGIN + (width - image.width) / 2),
    Math.round(top + (height - image.height) / 2),
  );
}

/** Without a link that fits a code, the slide has none. */
export async function slideImage(
  { root, title, caption, credit, readouts }: Sharing,
  link: string,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = PAGE;
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  const side = WIDTH - MARGIN - SIDE;
  const main = side - MARGIN - 40;
  const top = write(pen, title, MARGIN, 60, WIDTH - 2 * MARGIN, { size: 76, bold: true }) + 10;
  const bottom = HEIGHT - 240;
  await drawFigure(pen, root, top, main, bottom - top);
  write(pen, caption, MARGIN, bottom + 10, main, { size: caption.length > 170 ? 36 : 46 });
  write(pen, credit, MARGIN, HEIGHT - 72, main, { size: 28, colour: MUTED });

  let y = top + 30;
  // Four fit above the code at full size.
  const fit = Math.min(1, 5 / (readouts.length + 1));
  for (const { label, text } of readouts) {
    y = write(pen, text, side + 30, y, SIDE, { size: 56 * fit, bold: true });
    y = write(pen, label, side + 30, y, SIDE, { size: 32 * fit, colour: MUTED }) + 22 * fit;
  }
  if (link && fitsCode(link)) {
    drawCode(pen, link, side, HEIGHT - 90 - SIDE);
    write(pen, new URL(link).host, side + 30, HEIGHT - 72, SIDE, { size: 28, colour: MUTED });
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('the browser could not make the image')),
    ),
  );
}
