// A deck as source for Quarto, Slidev and Marp. Each would run or obey something in a title or a note.
import { embedLink } from '../../teach/addresses';
import { escapeMarkup } from '../../teach/markup';
import { hasPicture, lettered, type Deck, type Slide } from '../slide';

/** Unseen, and it parts characters that mean something only together. */
const JOINER = '\u2060';

/**
 * No tag, template, block or emoji opens, and no comment ends. Escapes are undone too early for
 * this: Quarto's menu, for one, reads each heading's finished text as markup.
 */
const defused = (text: string): string =>
  text.replace(/\{(?=[{<])|-(?=-)|<(?=[!/?\w])|:(?=[\w+-]*:)/g, `$&${JOINER}`);

/** One line of text that Markdown reads as nothing else. */
export const plain = (text: string): string =>
  defused(text.replace(/\s+/g, ' ').trim())
    .replace(/[\\`*_{}[\]<>#|~^$@&]|^[-+=:%(]/g, '\\$&')
    .replace(/^(\w+)([.)])(?= |$)/, '$1\\$2');

/** For the browser's tab. Quarto and Slidev each read a title more than once, so no escape lasts. */
const tabTitle = (title: string): string =>
  JSON.stringify(title.replace(/[^\p{L}\p{N}\p{M},.?’]+/gu, ' ').trim());

export const pictureName = (index: number): string =>
  `pictures/${String(index + 1).padStart(3, '0')}.png`;

/** An address with nothing in it that would end a link. */
const address = (url: string): string =>
  url.replace(/[^\w\-.~:/?#&=,%+]/g, (character) =>
    [...new TextEncoder().encode(character)]
      .map((byte) => `%${byte.toString(16).padStart(2, '0')}`)
      .join(''),
  );

const blocks = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

const notesOf = ({ notes }: Slide): string => blocks(...notes.split('\n').map(plain));

function wordsOf({ points = [], options, answer, cover }: Slide): string {
  const lines = points.map(({ lead, text }) =>
    [lead && `**${plain(lead)}**`, plain(text)]
      .filter(Boolean)
      .join(cover ? '\n\n' : /[.?!,:]$/.test(lead ?? '') ? ' ' : ': '),
  );
  return blocks(
    lines.map((line) => (cover ? line : `- ${line}`)).join('\n'),
    options && `**Predict:** ${lettered(options).map(plain).join(' · ')}`,
    answer && `**Answer: ${plain(answer.text)}.** ${plain(answer.why)}`,
  );
}

const footOf = ({ tag, path, figure, credit }: Slide, root: string): string =>
  [
    tag && `**${tag}**`,
    path && `[${figure ? 'Open the live figure' : 'Read the article'}](${address(root + path)})`,
    credit && plain(credit),
  ]
    .filter(Boolean)
    .join(' · ');

const headingOf = ({ title }: Slide): string => `## ${plain(title) || '&nbsp;'}`;
const altOf = ({ alt, title }: Slide): string => defused(escapeMarkup(alt ?? title));

/** The share of its room that a picture keeps, when words stand beside it. */
const shareOf = ({ options, answer, code }: Slide): number =>
  code ? 0.7 : (options ?? answer) ? 0.84 : 1;

function frameOf(slide: Slide, root: string, attribute: string, height: number): string {
  const { id, link } = slide.figure!;
  const url = address(embedLink(root, id, link, '?mode=picture&theme=light'));
  return `<iframe ${attribute}="${escapeMarkup(url)}" title="${altOf(slide)}" data-external="1" width="100%" height="${Math.round(height * shareOf(slide))}" style="border: 0; max-width: 100%; margin: 0"></iframe>`;
}

const imageOf = (slide: Slide, index: number, height: number): string =>
  `<img src="./${pictureName(index)}" alt="${altOf(slide)}" style="height: ${Math.round(height * shareOf(slide))}px; margin: auto; object-fit: contain">`;

/** Figures are live in reveal.js, and pictures in Quarto's other formats, which drop frames. */
export function quarto({ title, slides }: Deck, root: string): string {
  const head = `---
pagetitle: ${tabTitle(title)}
format:
  revealjs:
    width: 1280
    height: 720
    auto-stretch: false
    html-math-method: plain
    backgroundcolor: "#fdfcfa"
    fontsize: 30px
    include-in-header:
      text: "<style>.reveal h2 { font-size: 34px } .reveal .credit { font-size: 16px }</style>"
---`;
  const pages = slides.map((slide, i) => {
    const alt = (slide.alt ?? slide.title).replace(/["\\]/g, '’');
    const image =
      hasPicture(slide) &&
      `![](${pictureName(i)}){fig-alt="${defused(alt)}" fig-align="center" height="${Math.round(500 * shareOf(slide))}"}`;
    const picture = slide.figure
      ? blocks(
          `::: {.content-visible when-format="revealjs"}\n\`\`\`{=html}\n${frameOf(slide, root, 'data-src', 560)}\n\`\`\`\n:::`,
          `::: {.content-hidden when-format="revealjs"}\n${image}\n:::`,
        )
      : image;
    const foot = footOf(slide, root);
    return blocks(
      headingOf(slide),
      wordsOf(slide),
      picture,
      foot && `::: {.credit}\n${foot}\n:::`,
      slide.notes && `::: {.notes}\n${notesOf(slide)}\n:::`,
    );
  });
  return `${blocks(head, ...pages)}\n`;
}

export function slidev({ title, slides }: Deck, root: string): string {
  // Slidev fetches fonts and an icon unless told not to.
  const head = `title: ${tabTitle(title)}\npreloadImages: false\ncanvasWidth: 1280\ncolorSchema: light\nfavicon: "data:,"\nfonts:\n  provider: none\n`;
  const pages = slides.map((slide, i) => {
    const foot = footOf(slide, root);
    const body = blocks(
      headingOf(slide),
      wordsOf(slide),
      slide.figure ? frameOf(slide, root, 'src', 520) : hasPicture(slide) && imageOf(slide, i, 520),
      foot && `<div class="text-sm">\n\n${foot}\n\n</div>`,
      slide.notes && `<!--\n${notesOf(slide)}\n-->`,
    );
    return `---\n${i ? '' : head}layout: ${slide.cover ? 'cover' : 'default'}\nclass: text-2xl\npreload: false\n---\n\n${body}`;
  });
  return `${blocks(...pages)}\n`;
}

/** Pictures alone, so it builds without `--html`, and to PDF. */
export function marp({ title, slides }: Deck, root: string): string {
  const style =
    'section { font-size: 26px; padding: 30px 60px } h2 { font-size: 34px; margin: 0 } p:has(> img) { text-align: center; margin: 0 } h6 { font-size: 15px; font-weight: normal; margin: 8px 0 0 }';
  const head = `---\nmarp: true\ntitle: ${JSON.stringify(title)}\npaginate: true\nstyle: "${style}"\n---`;
  const pages = slides.map((slide, i) => {
    const foot = footOf(slide, root);
    // Marp takes words of a picture's alt text, and a note that looks like YAML, as orders.
    const alt = plain(slide.alt ?? slide.title).replaceAll(' ', '\u00a0');
    return blocks(
      headingOf(slide),
      wordsOf(slide),
      hasPicture(slide) && `![h:${Math.round(520 * shareOf(slide))} ${alt}](${pictureName(i)})`,
      foot && `###### ${foot}`,
      slide.notes && `<!--\n${defused(slide.notes).replaceAll(':', `${JOINER}:`)}\n-->`,
    );
  });
  return `${head}\n\n${pages.join('\n\n---\n\n')}\n`;
}
