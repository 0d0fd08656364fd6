// Slide mode: the whole figure scaled into the window, and a clicker that steps through its presets.
import { PANEL_WIDTH } from '../charts/geometry';
import css from './slide.css?inline';

export interface Show {
  root: HTMLElement;
  /** Moves one preset forwards or back. Returns false when there is none to move to. */
  step(direction: 1 | -1): boolean;
}

/** The widths at which a figure may be laid out before it is scaled. */
const LAYOUT_WIDTHS = [760, 800, 840, 880, 920, 960, 1000, 1040, 1100, 1140, 1180];

const [LABEL_SIZE, CAPTION_SIZE] = [13, 16];

/** Chooses the layout that is easiest to read, and scales it to fit. */
function fit(root: HTMLElement): void {
  const { clientWidth, clientHeight } = document.documentElement;
  if (!clientWidth || !clientHeight) return;
  const trials = LAYOUT_WIDTHS.map((width) => {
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
}

/** Asks reveal.js, which also runs Quarto's slides, to move. Other hosts ignore the message. */
function moveDeck(direction: 1 | -1): void {
  parent.postMessage(JSON.stringify({ method: direction > 0 ? 'next' : 'prev', args: [] }), '*');
}

/** Starts slide mode, and returns the function that ends it. */
export function showAsSlide({ root, step }: Show): () => void {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = css;
  root.dataset.slide = '';

  const listening = new AbortController();
  const { signal } = listening;
  // Capturing, so that a focused slider never sees the clicker.
  addEventListener(
    'keydown',
    (event) => {
      const direction = event.key === 'PageDown' ? 1 : event.key === 'PageUp' ? -1 : 0;
      if (!direction) return;
      event.preventDefault();
      event.stopPropagation();
      if (!step(direction) && parent !== window) moveDeck(direction);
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
  const refit = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => fit(root));
  };
  const observer = new ResizeObserver(refit);
  observer.observe(root);
  addEventListener('resize', refit, { signal });
  fit(root);

  return () => {
    listening.abort();
    observer.disconnect();
    cancelAnimationFrame(request);
    style.remove();
    delete root.dataset.slide;
    root.removeAttribute('style');
  };
}
