// The presenter's window. The deck writes it, so it needs no address, and works from a disk too.
import palette from '../../charts/palette.css?inline';
import { button, element, styleOf } from '../dom';
import { SLIDE } from '../slide';
import type { Show } from '../stills';
import css from './presenter.css?inline';
import { sheetOf } from './sheet';
import sheetCss from './sheet.css?inline';

const KEYS: Record<string, 1 | -1> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** Returns the function that brings it to a slide, or nothing if the browser blocks the window. */
export function openPresenter(
  show: Show,
  step: (direction: 1 | -1) => void,
): ((index: number) => void) | undefined {
  const popup = open('', 'presenter', 'width=1100,height=680');
  if (!popup) return;
  const page = popup.document;
  const [now, next] = ['now', 'next'].map((className) => element('div', { className }));
  const notes = element('div', { className: 'notes', tabIndex: 0 });
  const [place, clock] = [element('span'), element('time', {}, '0:00')];
  let started = Date.now();

  page.documentElement.lang = 'en-GB';
  page.documentElement.dataset.theme = 'light';
  page.head.replaceChildren(styleOf(palette + sheetCss + css));
  page.title = `Presenter: ${show.title}`;
  page.body.replaceChildren(
    element(
      'header',
      {},
      button('Back', () => step(-1)),
      button('Next', () => step(1)),
      place,
      clock,
      button('Restart the clock', () => (started = Date.now())),
    ),
    element('main', {}, now, element('small', {}, 'Next'), next),
    notes,
  );
  page.onkeydown = (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    step(KEYS[event.key]);
  };
  const fit = (): void => {
    for (const box of [now, next])
      box.style.setProperty('--zoom', String(box.clientWidth / SLIDE.width));
  };
  popup.onresize = fit;
  fit();
  popup.setInterval(() => {
    const seconds = Math.floor((Date.now() - started) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }, 500);
  addEventListener('pagehide', () => popup.close());

  return (index) => {
    if (popup.closed) return;
    const { slides } = show;
    now.replaceChildren(sheetOf(show, index).root);
    next.replaceChildren(slides[index + 1] ? sheetOf(show, index + 1).root : 'The end.');
    notes.textContent = slides[index].notes || 'This slide has no notes.';
    place.textContent = `Slide ${index + 1} of ${slides.length}`;
  };
}
