import { button, element } from '../dom';
import type { Show } from '../stills';
import { sheetOf } from './sheet';

/** Every slide at once, in a grid. reveal.js's own overview is one row, which shows five. */
export function openOverview(show: Show, current: number, goTo: (index: number) => void): void {
  const choices = show.slides.map(({ title }, i) => {
    const { root } = sheetOf(show, i);
    root.inert = true;
    const onclick = (): void => (dialog.close(), goTo(i));
    const ariaLabel = `Slide ${i + 1}: ${title}`;
    return element('button', { onclick, ariaLabel, ariaCurrent: String(i === current) }, root);
  });
  const dialog: HTMLDialogElement = element(
    'dialog',
    { className: 'overview', ariaLabel: 'All slides', onclose: () => dialog.remove() },
    element(
      'header',
      {},
      element('b', {}, show.title),
      button('Close', () => dialog.close()),
    ),
    element('div', {}, ...choices),
  );
  document.body.appendChild(dialog).showModal();
  choices[current].focus();
}
