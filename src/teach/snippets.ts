import { escapeMarkup } from './markup';

export interface Embedding {
  title: string;
  /** The embed's address, as a page and as a slide. */
  page: string;
  slide: string;
  /** The article, for when a host strips the frame. */
  link: string;
  /** The page's height in pixels. */
  height: number;
}

export interface Platform {
  name: string;
  /** Where the snippet goes, and what to expect. */
  advice: string;
  snippet(embedding: Embedding): string;
}

const ALLOW = 'clipboard-write; fullscreen';

const iframe = (title: string, source: string, attributes: string): string =>
  `<iframe src="${escapeMarkup(source)}" title="${escapeMarkup(title)}" ${attributes} allow="${ALLOW}"></iframe>`;

const plainLink = ({ title, link }: Embedding): string =>
  `<a href="${escapeMarkup(link)}">${escapeMarkup(title)}</a>`;

const inPage = (embedding: Embedding): string =>
  `${iframe(embedding.title, embedding.page, `width="100%" height="${embedding.height}" style="border: 0"`)}\n<p>${plainLink(embedding)}</p>`;

const onSlide = (embedding: Embedding, width: number, extra = ''): string =>
  `${iframe(embedding.title, embedding.slide, `width="${width}" height="${(width * 9) / 16}" ${extra}style="border: 0; max-width: 100%"`)}\n<p style="margin: 0; font-size: 16px">${plainLink(embedding)}</p>`;

const CLICKER =
  'Click the figure once. The clicker then steps through its beats or presets, and moves the deck after the last.';

export const PLATFORMS: Platform[] = [
  {
    name: 'HTML',
    advice: 'Paste into any page that allows iframes. On a narrow screen the frame scrolls.',
    snippet: inPage,
  },
  {
    name: 'Canvas',
    advice:
      'Paste into the HTML view of the page editor. The figure asks Canvas to resize its frame. An administrator may have to allow this site’s domain.',
    snippet: inPage,
  },
  {
    name: 'Moodle',
    advice:
      'Paste into the source view of a Page. Where Moodle cleans the text, the frame is removed and the link remains.',
    snippet: inPage,
  },
  {
    name: 'reveal.js',
    advice: `Paste among your slides. ${CLICKER}`,
    snippet: (embedding) => `<section>\n${onSlide(embedding, 960)}\n</section>`,
  },
  {
    name: 'Quarto',
    advice: `Paste under a slide’s heading in a revealjs document. ${CLICKER}`,
    snippet: (embedding) =>
      `\`\`\`{=html}\n${onSlide(embedding, 960, 'data-external="1" ')}\n\`\`\``,
  },
  {
    name: 'Slidev',
    advice:
      'Paste as a slide’s content. The clicker steps through the beats or presets; click outside the figure to give it back to the deck.',
    snippet: (embedding) => onSlide(embedding, 800),
  },
  {
    name: 'Jupyter',
    advice: 'Run in a code cell. Markdown cells remove iframes.',
    // A JSON string is also a Python string.
    snippet: (embedding) =>
      [
        'from IPython.display import HTML, IFrame, display',
        '',
        `display(IFrame(${JSON.stringify(embedding.page)}, width="100%", height=${embedding.height},`,
        `    extras=${JSON.stringify([`title="${escapeMarkup(embedding.title)}"`, `allow="${ALLOW}"`])}))`,
        `display(HTML(${JSON.stringify(plainLink(embedding))}))`,
      ].join('\n'),
  },
];
