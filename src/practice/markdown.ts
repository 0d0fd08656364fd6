// Practice texts as HTML, for our pages or for a course's.
import { createSatteriMarkdownProcessor } from '@astrojs/markdown-satteri';
import { typeset } from '../article/maths';
import { escapeMarkup } from '../teach/markup';

export interface Setting {
  /** The article's address, to which a text's `#figure` links belong. Without one they are dropped. */
  article?: string;
  /** Leaves mathematics as TeX between \( and \), which Moodle and Canvas typeset. */
  tex?: boolean;
}

/** The colour macros are ours alone. */
export const plainTex = (text: string): string =>
  text.replace(/\\(method|baseline|harm|safe|grab)\b/g, '');

function processor(
  maths: (tex: string) => string,
): ReturnType<typeof createSatteriMarkdownProcessor> {
  const html = ({ value }: { value: string }): { type: 'html'; value: string } => ({
    type: 'html',
    value: maths(value),
  });
  return createSatteriMarkdownProcessor({
    syntaxHighlight: false,
    features: { math: true },
    mdastPlugins: [{ name: 'maths', inlineMath: html }],
  });
}

const ours = processor((tex) => `<span>${typeset(tex, 'content/practice')}</span>`);
const theirs = processor((tex) => `\\(${escapeMarkup(plainTex(tex))}\\)`);

export async function blocks(text: string, { article, tex }: Setting): Promise<string> {
  const { code } = await (await (tex ? theirs : ours)).render(text);
  return code.trim().replace(/<a href="(#[^"]*)">(.*?)<\/a>/g, (_, hash: string, words: string) => {
    if (article === undefined) return words;
    return `<a${article ? '' : ' class="set"'} href="${article}${hash}">${words}</a>`;
  });
}

/** One paragraph, without its tags. */
export const inline = async (text: string, setting: Setting): Promise<string> =>
  (await blocks(text, setting)).replace(/^<p>|<\/p>$/g, '');
