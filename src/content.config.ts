import { glob, file } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { paperSchema, pathSchema, termSchema } from './article/schema';

export const collections = {
  papers: defineCollection({
    loader: glob({ base: './content/papers', pattern: '*.mdx' }),
    schema: paperSchema,
  }),
  glossary: defineCollection({ loader: file('./content/glossary.yaml'), schema: termSchema }),
  paths: defineCollection({ loader: file('./content/paths.yaml'), schema: pathSchema }),
};
