// A figure's embed in a frame of the deck's own origin, where the deck can set it and copy its drawing.
import { element } from './dom';

/** Gives the markup of a figure's self-contained page. */
export type Embeds = (id: string) => Promise<string>;

export interface Frame {
  iframe: HTMLIFrameElement;
  /** Gives the figure's root once it has drawn the link's state. */
  open(link: string): Promise<HTMLElement>;
}

const POLL_MS = 20;

async function pageOf(embed: Promise<string>, motionless: boolean): Promise<string> {
  const page = new DOMParser().parseFromString(await embed, 'text/html');
  page.documentElement.dataset.theme = 'light';
  page.body.dataset.mode = 'picture';
  page.body.classList.toggle('motionless', motionless);
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

export function frameIn(parent: Element, embed: Promise<string>, motionless = false): Frame {
  const iframe = element('iframe', { title: 'The live figure' });
  const loaded = pageOf(embed, motionless).then(
    (srcdoc) => new Promise((onload) => parent.append(Object.assign(iframe, { srcdoc, onload }))),
  );
  // Whoever opens it hears of a failure.
  loaded.catch(() => {});

  async function open(detail: string): Promise<HTMLElement> {
    await loaded;
    const root = iframe.contentDocument!.querySelector<HTMLElement>('[data-figure]')!;
    const leave = async (state: string): Promise<void> => {
      do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      while (root.dataset.state === state && iframe.isConnected);
    };
    if (root.dataset.state === 'still') await leave('still');
    root.dispatchEvent(new CustomEvent('link', { detail }));
    await leave('busy');
    if (root.dataset.state !== 'ready') throw new Error('its model failed');
    return root;
  }
  return { iframe, open };
}
