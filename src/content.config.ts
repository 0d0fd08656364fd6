import { glob, file } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { paperSchema, pathSchema, termSchema } from './article/schema';
import { selectedArticles } from './build/selection';

export const collections = {
  papers: defineCollection({
    loader: selectedArticles((pattern) => glob({ base: './content/papers', pattern })),
    schema: paperSchema,
  }),
  glossary: defineCollection({ loader: file('./content/glossary.yaml'), schema: termSchema }),
  paths: defineCollection({ loader: file('./content/paths.yaml'), schema: pathSchema }),
};
