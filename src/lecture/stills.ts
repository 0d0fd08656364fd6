// Pictures of slides, for the overview, the builder and the exports. Each comes from the live figure.
import { drawPanels, toSvg } from '../teach/drawing';
import { qrSvg } from '../teach/qr';
import { element } from './dom';
import { frameIn, type Embeds, type Frame } from './frame';
import type { Deck, Slide, Still } from './slide';

/** A deck, with the means to draw it. */
export interface Show extends Deck {
  /** The site's root, for links and codes. */
  root: string;
  embeds: Embeds;
  stillOf(slide: Slide): Promise<Still>;
}

const CODE_SIZE = 400;

/** A still has no controls or readouts, so it keeps what they said. */
function factsOf(root: HTMLElement): Still['facts'] {
  const shown = '.stage :is(.slider, .choice, .switch, .readouts:not([hidden]) > :not([hidden]))';
  const words = (part?: Element | null): string => part?.textContent.trim() ?? '';
  return [...root.querySelectorAll(shown)]
    .map((part) =>
      part.matches('.switch')
        ? { label: words(part), text: part.querySelector(':checked') ? 'On' : 'Off' }
        : {
            label: words(part.querySelector('span, dt')),
            text: words(
              part.querySelector('b, dd') ?? part.querySelector(':checked')?.parentElement,
            ),
          },
    )
    .filter(({ text }) => text);
}

/** Draws one at a time, out of sight, and keeps each. */
export function stillsFrom(embeds: Embeds, root: string): Show['stillOf'] {
  const stills = new Map<string, Promise<Still>>();
  const bench = element('div', { inert: true, ariaHidden: 'true' });
  bench.style.cssText = 'position:fixed;top:0;width:0;overflow:hidden;opacity:0';
  let queue: Promise<unknown> = Promise.resolve();
  let current: { id: string; frame: Frame } | undefined;

  function clear(): void {
    current = undefined;
    bench.replaceChildren();
  }

  async function draw(id: string, link: string): Promise<Still> {
    if (!bench.isConnected) document.body.append(bench);
    if (current?.id !== id) {
      clear();
      current = { id, frame: frameIn(bench, embeds(id), true) };
      Object.assign(current.frame.iframe, { width: 1280, height: 572 });
    }
    const figure = await current.frame.open(link);
    const drawing = drawPanels(figure);
    const { width, height } = drawing;
    return { svg: toSvg(drawing), width, height, facts: factsOf(figure) };
  }

  return async ({ figure, still, path }) => {
    if (still) return still;
    if (!figure) {
      const svg = qrSvg(root + path).replace(
        '<svg',
        `$& width="${CODE_SIZE}" height="${CODE_SIZE}"`,
      );
      return { svg, width: CODE_SIZE, height: CODE_SIZE, facts: [] };
    }
    const key = `${figure.id}?${figure.link}`;
    if (!stills.has(key)) {
      const drawn = queue.then(() => draw(figure.id, figure.link));
      const turn: Promise<unknown> = drawn
        .catch(() => (stills.delete(key), clear()))
        .then(() => queue === turn && clear());
      queue = turn;
      stills.set(key, drawn);
    }
    return stills.get(key)!;
  };
}
