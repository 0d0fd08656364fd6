// ONLY names the papers to build. The others' files are then never compiled, broken or not.
import type { Loader } from 'astro/loaders';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const articleOf = (slug: string): string => `content/papers/${slug}.mdx`;

/** A one-line field of an article's front matter. */
export const fieldOf = (slug: string, field: string): string | undefined =>
  new RegExp(`^${field}: *(['"]?)(.*?)\\1 *$`, 'm').exec(
    readFileSync(articleOf(slug), 'utf8'),
  )?.[2];

/** The papers that a list of slugs leaves in and out. An empty list leaves all in. */
export function select(only = process.env.ONLY ?? ''): { built: string[]; others: string[] } {
  const known = readdirSync('content/papers').flatMap((file) => /.*(?=\.mdx$)/.exec(file) ?? []);
  const named = only.split(',').filter(Boolean);
  const unknown = named.find((slug) => !known.includes(slug));
  if (unknown) throw new Error(`ONLY: unknown paper "${unknown}". Known: ${known.join(', ')}.`);
  const others = known.filter((slug) => named.length && !named.includes(slug));
  return { built: known.filter((slug) => !others.includes(slug)), others };
}

/** Loads the built articles. The others have only a title, for the links that lead to them. */
export function selectedArticles(load: (files: string[]) => Loader): Loader {
  const { built, others } = select();
  const loader = load(others.length ? built.map((slug) => `${slug}.mdx`) : ['*.mdx']);
  return {
    name: 'selected-articles',
    async load(context) {
      await loader.load(context);
      // Deferred like the rest, so Astro's list of modules is the same for builds side by side.
      for (const id of others) {
        const data = { title: fieldOf(id, 'title') ?? id };
        context.store.set({ id, data, filePath: articleOf(id), deferredRender: true });
      }
    },
  };
}

/** Empties the other articles, and narrows every `import.meta.glob` over the papers' folders. */
export function selectedSources(): Plugin | undefined {
  const { built, others } = select();
  if (!others.length) return;
  const folders = built.length > 1 ? `{${built.join()}}` : built[0];
  return {
    name: 'selected-sources',
    enforce: 'pre',
    load: {
      filter: { id: new RegExp(`/content/papers/(${others.join('|')})\\.mdx(\\?|$)`) },
      handler: () => '',
    },
    transform: {
      filter: { code: 'import.meta.glob' },
      handler: (code) => ({
        code: code.replace(/\/(papers|practice)\/\*\//g, `/$1/${folders}/`),
        map: null,
      }),
    },
  };
}
