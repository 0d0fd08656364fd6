// The buttons that save a lecture. The deck and the builder share them, and each exporter loads on request.
import { currentRoot } from '../../teach/addresses';
import { download } from '../../teach/download';
import { pagesOf } from '../deck/pages';
import { button, element, styleOf } from '../dom';
import { hasPicture } from '../slide';
import type { Show } from '../stills';
import css from './bar.css?inline';

/** Hears what share of the work is done. */
export type Report = (done: number) => void;

interface Format {
  /** What follows the lecture's name. Printing saves no file. */
  ending?: string;
  make(show: Show, report: Report): Promise<Blob | void>;
}

async function printPages(show: Show, report: Report): Promise<void> {
  for (const [i, slide] of show.slides.entries()) {
    if (hasPicture(slide)) await show.stillOf(slide);
    report((i + 1) / show.slides.length);
  }
  const { root, drawn } = pagesOf(show);
  // A deck keeps its pages, for the browser's own Print.
  const kept = document.querySelector('[data-deck] > .pages');
  document.querySelector('.pages')?.remove();
  document.body.append(root);
  if (!kept) addEventListener('afterprint', () => root.remove(), { once: true });
  await drawn;
  print();
}

const source = (tool: 'quarto' | 'slidev' | 'marp'): Format => ({
  ending: `-${tool}.zip`,
  make: async (show, report) => (await import('./sources')).sourceZip(tool, show, report),
});

const FORMATS: Record<string, Format> = {
  PowerPoint: {
    ending: '.pptx',
    make: async (show, report) => (await import('./powerpoint')).powerPoint(show, report),
  },
  PDF: { make: printPages },
  'Offline file': {
    ending: '.html',
    make: async (show, report) => (await import('./offline')).offlineFile(show, report),
  },
  Quarto: source('quarto'),
  Slidev: source('slidev'),
  Marp: source('marp'),
};

const fileNameOf = ({ title }: Show): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'lecture';

export function exportBar(current: () => Show | Promise<Show>): HTMLElement {
  const progress = element('progress', { hidden: true, ariaLabel: 'Making the file' });
  const [status, alert] = ['status', 'alert'].map((role) => element('span', { role }));

  async function save(label: string, { ending, make }: Format): Promise<void> {
    if (!progress.hidden) return;
    Object.assign(progress, { hidden: false, value: 0 });
    [status.textContent, alert.textContent] = [`Making the ${label}…`, ''];
    try {
      const show = await current();
      const file = await make(show, (done) => (progress.value = done));
      if (file) download(file, fileNameOf(show) + ending);
      const local = currentRoot().warning ? ' Its links work only on this computer.' : '';
      status.textContent = file ? `Saved ${fileNameOf(show)}${ending}.${local}` : '';
    } catch (error) {
      status.textContent = '';
      alert.textContent = `${label} could not be made: ${(error as Error).message}.`;
    }
    progress.hidden = true;
  }

  return element(
    'div',
    { className: 'exports', role: 'group', ariaLabel: 'Download' },
    styleOf(css),
    element('span', { ariaHidden: 'true' }, 'Download:'),
    ...Object.entries(FORMATS).map(([label, format]) => button(label, () => save(label, format))),
    element('p', {}, progress, status, alert),
  );
}

const SAID_MS = 2000;

/** Where the clipboard is denied, the browser's prompt shows the link to copy. */
export function copyButton(link: () => string): HTMLElement {
  const copy = button('Copy link', async () => {
    try {
      await navigator.clipboard.writeText(link());
      copy.textContent = 'Copied';
      setTimeout(() => (copy.textContent = 'Copy link'), SAID_MS);
    } catch {
      prompt('Copy this link:', link());
    }
  });
  copy.ariaLive = 'polite';
  return copy;
}
