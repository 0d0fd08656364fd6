import { element, svgUrl } from '../dom';
import { hasPicture, type Still } from '../slide';
import type { Show } from '../stills';
import type { Report } from './bar';

export interface Picture extends Still {
  /** In base64. */
  png: string;
}

/** Twice a slide's room for it, so it is sharp on a projector of 2560 px. */
const MOST = { width: 2400, height: 1144 };

async function rasterise(still: Still): Promise<Picture> {
  const zoom = Math.min(MOST.width / still.width, MOST.height / still.height);
  const [width, height] = [still.width, still.height].map((length) => Math.round(length * zoom));
  const image = element('img', { src: svgUrl(still.svg) });
  await image.decode();
  const canvas = element('canvas', { width, height });
  const pen = canvas.getContext('2d')!;
  // Scaled down, a clear background leaves a grey fringe around each label's halo.
  pen.fillStyle = '#fdfcfa';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return { ...still, png: canvas.toDataURL('image/png').split(',')[1] };
}

/** Each slide's picture, if it has one. */
export async function picturesOf(show: Show, report: Report): Promise<(Picture | undefined)[]> {
  const pictures = [];
  for (const slide of show.slides) {
    pictures.push(hasPicture(slide) ? await rasterise(await show.stillOf(slide)) : undefined);
    report(pictures.length / show.slides.length);
  }
  return pictures;
}
