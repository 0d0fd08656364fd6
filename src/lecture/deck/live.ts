// The live figure, over the current slide's still. A figure's slides share one frame, so its marks travel.
import { element } from '../dom';
import { frameIn, type Frame } from '../frame';
import type { Show } from '../stills';

/** Returns the function that brings it to a slide. Keys that the figure does not use go to `onkey`. */
export function liveLayer(
  parent: HTMLElement,
  { slides, embeds }: Show,
  onkey: (event: KeyboardEvent) => void,
): (index: number) => Promise<void> {
  const layer = parent.appendChild(element('div', { className: 'live' }));
  const frames = new Map<string, Frame>();
  let turn = 0;

  function frameOf(id: string, link: string): Frame {
    if (!frames.has(id)) {
      const frame = frameIn(layer, embeds(id));
      frames.set(id, frame);
      frame.open(link).then(
        (root) =>
          root.ownerDocument.addEventListener('keydown', (event) => {
            if (!event.defaultPrevented && event.target === root.ownerDocument.body) onkey(event);
          }),
        () => {
          frame.iframe.remove();
          if (frames.get(id) === frame) frames.delete(id);
        },
      );
    }
    return frames.get(id)!;
  }

  return async (index) => {
    const mine = ++turn;
    const { figure } = slides[index];
    const coming = slides
      .slice(index)
      .find((slide) => slide.figure && slide.figure.id !== figure?.id)?.figure;
    for (const [id, { iframe }] of frames) {
      if (id === figure?.id) continue;
      // Left in a frame that is gone, the focus would keep the clicker.
      if (document.activeElement === iframe) {
        iframe.blur();
        focus();
      }
      iframe.className = '';
      if (id !== coming?.id && frames.delete(id)) iframe.remove();
    }
    const frame = figure && frameOf(figure.id, figure.link);
    // If it fails, the slide's still says why.
    const root = await frame?.open(figure!.link).catch(() => undefined);
    if (mine !== turn) return;
    if (root) frame!.iframe.className = 'shown';
    if (coming) frameOf(coming.id, coming.link);
  };
}
