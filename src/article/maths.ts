import type { SatteriProcessorOptions } from '@astrojs/markdown-satteri';
import katex from 'katex';

// \method{x} and its fellows give a symbol the colour of its marks.
const ROLES = ['method', 'baseline', 'harm', 'safe', 'grab'];
const macros = Object.fromEntries(ROLES.map((role) => [`\\${role}`, `\\htmlClass{${role}}{#1}`]));

export function typeset(tex: string, file: string, displayMode = false): string {
  try {
    const html = katex.renderToString(tex, {
      displayMode,
      macros: { ...macros },
      trust: ({ command }) => command === '\\htmlClass',
      strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
    });
    return html.replace('<span class="katex"', '$& translate="no"');
  } catch (cause) {
    throw new Error(`${file}: bad TeX "${tex}". ${(cause as Error).message}`, { cause });
  }
}

type Plugin = NonNullable<SatteriProcessorOptions['mdastPlugins']>[number];

type Attribute = { type: 'mdxJsxAttribute'; name: string; value: string };

const attribute = (name: string, value: string): Attribute => ({
  type: 'mdxJsxAttribute',
  name,
  value,
});
const fileIn = (url?: URL): string => url?.pathname.replace(/^.*\/(?=content\/)/, '') ?? 'Markdown';

/** Typesets $…$ and $$…$$ in the build. */
export const mathsPlugin: Plugin = {
  name: 'maths',
  math: (node, { fileURL }) => ({
    type: 'mdxJsxFlowElement',
    name: 'div',
    children: [],
    attributes: [
      attribute('class', 'display-maths'),
      attribute('tabindex', '0'),
      attribute('set:html', typeset(node.value, fileIn(fileURL), true)),
    ],
  }),
  inlineMath: (node, { fileURL }) => ({
    type: 'mdxJsxTextElement',
    name: 'span',
    children: [],
    attributes: [attribute('set:html', typeset(node.value, fileIn(fileURL)))],
  }),
};
