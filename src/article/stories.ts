// Tells the tags inside a story which figure and beat they are in, which Astro's slots cannot.
import type { SatteriProcessorOptions } from '@astrojs/markdown-satteri';

type Plugin = Exclude<
  NonNullable<SatteriProcessorOptions['mdastPlugins']>[number],
  ((...args: never[]) => unknown) | readonly unknown[] | null | undefined | false
>;
type Visitor = NonNullable<Plugin['mdxJsxTextElement']>;
type Tag = Parameters<Visitor>[0];
type Context = Parameters<Visitor>[1];

const valueOf = (tag: Tag | undefined, name: string): unknown =>
  tag?.attributes.find((attribute) => 'name' in attribute && attribute.name === name)?.value;

function around(tag: Tag, name: string, context: Context): Tag | undefined {
  const parent = context.parent(tag) as unknown as Tag | undefined;
  return !parent || parent.name === name ? parent : around(parent, name, context);
}

const beatsIn = (tag: Tag): unknown[] =>
  tag.name === 'Beat' ? [valueOf(tag, 'name')] : ((tag.children ?? []) as Tag[]).flatMap(beatsIn);

const inform: Visitor = (tag, context) => {
  if (tag.name === 'Story') return context.setAttribute(tag, 'beats', beatsIn(tag).join(' '));
  if (!['Beat', 'Value', 'Set'].includes(tag.name!)) return;
  const figure = valueOf(around(tag, 'Story', context), 'figure');
  if (!figure || (valueOf(tag, 'figure') ?? figure) !== figure) return;
  context.setAttribute(tag, 'figure', figure);
  const beat = valueOf(around(tag, 'Beat', context), 'name');
  if (beat && !valueOf(tag, 'beat')) context.setAttribute(tag, 'beat', beat);
};

export const storiesPlugin: Plugin = {
  name: 'stories',
  mdxJsxTextElement: inform,
  mdxJsxFlowElement: inform as unknown as Plugin['mdxJsxFlowElement'],
};
