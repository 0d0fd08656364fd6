// Slide mode: a beat or the whole figure scaled into the window, and a clicker that steps through it.
import { PANEL_WIDTH } from '../charts/geometry';
import css from './slide.css?inline';

/** Moves one stop forwards or back. Returns false when there is none to move to. */
type Step = (direction: 1 | -1) => boolean;

/** The widths at which a figure may be laid out before it is scaled. */
const LAYOUT_WIDTHS = [760, 800, 840, 880, 920, 960, 1000, 1040, 1100, 1140, 1180];
/** A beat has one layout, whose 13 px comes to 20 on a slide of 1280 px. */
const STAGE_WIDTH = 816;

const [LABEL_SIZE, CAPTION_SIZE] = [13, 16];

const sizeOf = (root: HTMLElement): string => `${root.offsetWidth} ${root.offsetHeight}`;

/** Chooses the layout that is easiest to read, and scales it to fit. Gives its size. */
function fit(root: HTMLElement): string | undefined {
  const { clientWidth, clientHeight } = document.documentElement;
  if (!clientWidth || !clientHeight) return;
  const trials = (root.matches('[data-stage]') ? [STAGE_WIDTH] : LAYOUT_WIDTHS).map((width) => {
    root.style.width = `${width}px`;
    const zoom = Math.min(clientWidth / width, clientHeight / root.offsetHeight);
    const panel = root.querySelector<HTMLElement>('.panel')?.offsetWidth ?? width;
    // The smallest words decide: the panels' labels, or else the controls' and captions'.
    return {
      width,
      zoom,
      score: zoom * Math.min(CAPTION_SIZE, (LABEL_SIZE * panel) / PANEL_WIDTH),
    };
  });
  const { width, zoom } = trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
  root.style.width = `${width}px`;
  root.style.scale = String(zoom);
  return sizeOf(root);
}

/** Asks reveal.js, which also runs Quarto's slides, to move. Other hosts ignore the message. */
function moveDeck(direction: 1 | -1): void {
  parent.postMessage(JSON.stringify({ method: direction > 0 ? 'next' : 'prev', args: [] }), '*');
}

/** Starts slide mode, and returns the function that ends it. */
export function showAsSlide(root: HTMLElement, clicker: () => Step): () => void {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = css;
  root.dataset.slide = '';

  const listening = new AbortController();
  const { signal } = listening;
  let step = clicker();
  addEventListener('hashchange', () => (step = clicker()), { signal });
  const alone = document.body.matches('[data-steps=off], [data-mode=picture]');
  // Capturing, so that a focused slider never sees the clicker.
  addEventListener(
    'keydown',
    (event) => {
      const direction = event.key === 'PageDown' ? 1 : event.key === 'PageUp' ? -1 : 0;
      if (!direction) return;
      event.preventDefault();
      event.stopPropagation();
      if ((alone || !step(direction)) && parent !== window) moveDeck(direction);
    },
    { capture: true, signal },
  );

  // Left in a slide that the deck has moved off, the focus would keep the clicker.
  addEventListener(
    'message',
    ({ data, source }) =>
      source === parent && data === 'slide:stop' && document.hasFocus() && parent.focus(),
    { signal },
  );

  let request = 0;
  let fitted = fit(root);
  const refit = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => (fitted = fit(root)));
  };
  // Fitting resizes the figure too, and trying every layout again would choose the same.
  const observer = new ResizeObserver(() => sizeOf(root) !== fitted && refit());
  observer.observe(root);
  addEventListener('resize', refit, { signal });

  return () => {
    listening.abort();
    observer.disconnect();
    cancelAnimationFrame(request);
    style.remove();
    delete root.dataset.slide;
    root.removeAttribute('style');
  };
}
