// One slide as markup, 1280 by 720. The deck, its overview, the presenter and paper all use it.
import { element, svgUrl } from '../dom';
import { hasPicture, isWide, lettered, pointSize, titleSize, type Slide } from '../slide';
import type { Show } from '../stills';

export interface Sheet {
  root: HTMLElement;
  /** Settles once its picture, or the reason that it has none, is in place. */
  drawn: Promise<void>;
}

function sized<E extends HTMLElement>(part: E, size: number): E {
  part.style.fontSize = `${size}px`;
  return part;
}

function asideOf({ options, answer }: Slide): HTMLElement | undefined {
  if (!options && !answer) return;
  return element(
    'div',
    { className: `aside ${options ? 'asking' : 'answering'}` },
    element('small', {}, options ? 'Predict' : 'Answer'),
    ...(options ? lettered(options) : [answer!.text]).map((text) => element('b', {}, text)),
    !options && element('p', {}, answer!.why),
  );
}

async function draw(box: HTMLElement, slide: Slide, show: Show): Promise<void> {
  try {
    const still = await show.stillOf(slide);
    const image = element('img', { src: svgUrl(still.svg), alt: slide.alt ?? slide.title });
    const facts = still.facts.map(({ label, text }) =>
      element('p', {}, label, element('b', {}, text)),
    );
    box.classList.toggle('wide', isWide(still));
    box.replaceChildren(image, element('div', { className: 'facts' }, ...facts));
    await image.decode();
  } catch (error) {
    box.replaceChildren(`This picture could not be drawn: ${(error as Error).message}.`);
  }
}

export function sheetOf(show: Show, index: number): Sheet {
  const slide = show.slides[index];
  const { title, context, cover, code, points = [], tag, credit, path } = slide;
  const picture = hasPicture(slide) && element('div', { className: 'picture' }, 'Drawing…');
  if (picture && code) picture.dataset.qr = show.root + path;
  const list = [...points, ...(code ? [{ text: show.root + path }] : [])].map(
    ({ lead, text }: { lead?: string; text: string }) =>
      element('li', {}, lead && element('b', {}, `${lead} `), text),
  );
  const root = element(
    'div',
    { className: ['sheet', cover && 'cover', code && 'coded'].filter(Boolean).join(' ') },
    element('p', { className: 'context' }, context),
    title && sized(element('h2', {}, title), titleSize(slide)),
    list.length > 0 && sized(element('ul', {}, ...list), pointSize(slide)),
    picture,
    asideOf(slide),
    element(
      'div',
      { className: 'foot' },
      tag &&
        element('b', { className: tag.toLowerCase() }, `${tag === 'Reported' ? '◆' : '○'} ${tag}`),
      element('span', {}, credit),
      element('span', {}, String(index + 1)),
    ),
  );
  return { root, drawn: picture ? draw(picture, slide, show) : Promise.resolve() };
}
