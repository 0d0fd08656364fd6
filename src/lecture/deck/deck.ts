// Presents a show. reveal.js scales the slides, and answers keys, swipes and the figures' clicker.
import Reveal from 'reveal.js';
import revealCss from 'reveal.js/reveal.css?inline';
import palette from '../../charts/palette.css?inline';
import { button, element, showFragment, styleOf } from '../dom';
import { SLIDE } from '../slide';
import type { Show } from '../stills';
import css from './deck.css?inline';
import { liveLayer } from './live';
import { openOverview } from './overview';
import { pagesOf } from './pages';
import { openPresenter } from './presenter';
import { sheetOf } from './sheet';

export interface Options {
  /** The fragment that opens a slide. */
  fragmentOf(index: number): string;
  /** More for the bar. */
  tools?: HTMLElement[];
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

export async function present(show: Show, { fragmentOf, tools = [] }: Options): Promise<void> {
  const asked = (): number =>
    show.slides.findIndex((_, i) => `#${fragmentOf(i)}` === location.hash.replace(/\W+$/, ''));
  const start = Math.max(0, asked());
  // Stills are drawn in the order that they are asked for.
  const first = sheetOf(show, start);
  const sections = show.slides.map((_, i) =>
    element('section', {}, (i === start ? first : sheetOf(show, i)).root),
  );
  const slides = element('div', { className: 'slides' }, ...sections);
  const stage = element('div', { className: 'reveal' }, slides);
  const place = element('span', { className: 'place' });
  const alert = element('span', { role: 'alert' });

  const current = (): number => deck.getIndices().h;
  const step = (direction: 1 | -1): void => (direction > 0 ? deck.next() : deck.prev());
  const overview = (): void => openOverview(show, current(), (index) => deck.slide(index));
  let tellPresenter: ReturnType<typeof openPresenter>;
  function presenter(): void {
    tellPresenter = openPresenter(show, step);
    tellPresenter?.(current());
    alert.textContent = tellPresenter ? '' : 'The browser blocked the window. Allow pop-ups here.';
  }

  const bar = element(
    'nav',
    { className: 'bar', ariaLabel: 'Slides' },
    button('Back', () => step(-1)),
    place,
    button('Next', () => step(1)),
    button('Overview', overview),
    button('Presenter', presenter),
    document.fullscreenEnabled && button('Full screen', toggleFullScreen),
    alert,
    ...tools,
  );
  document.title = show.title;
  document.head.append(styleOf(palette + revealCss + css));
  document.querySelector('main')!.replaceChildren(element('h1', {}, show.title), stage);
  document.body.append(bar, pagesOf(show).root);

  const deck = new Reveal(stage, {
    ...SLIDE,
    margin: 0,
    minScale: 0.1,
    maxScale: 10,
    center: false,
    controls: false,
    overview: false,
    transition: 'none',
    embedded: true,
    respondToHashChanges: false,
    scrollActivationWidth: 0,
    // The space bar presses a button that has the focus.
    keyboardCondition: ({ key, target }) =>
      !document.querySelector('dialog[open]') &&
      !(key === ' ' && (target as Element | undefined)?.closest('button')),
  });
  const KEYS = {
    F: [toggleFullScreen, 'Full screen'],
    O: [overview, 'Overview'],
    S: [presenter, 'Presenter’s window'],
  } as const;
  await deck.initialize();
  for (const [key, [action, description]] of Object.entries(KEYS))
    deck.addKeyBinding({ keyCode: key.charCodeAt(0), key, description }, action);

  const goLive = liveLayer(slides, show, (event) => {
    if (!event.ctrlKey && !event.metaKey) deck.triggerKey(event.keyCode);
  });
  function arrive(): void {
    const index = current();
    place.textContent = `${index + 1} / ${sections.length}`;
    tellPresenter?.(index);
    void goLive(index);
  }
  deck.slide(start);
  arrive();
  deck.on('slidechanged', () => {
    arrive();
    showFragment(fragmentOf(current()));
  });
  addEventListener('hashchange', () => asked() >= 0 && deck.slide(asked()));
  new ResizeObserver(() => deck.layout()).observe(stage);
  document.body.dataset.deck = 'ready';
}
