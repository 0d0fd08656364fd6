// What search should find besides the articles. `build/search.ts` indexes this file, then deletes it.
import type { APIRoute } from 'astro';
import { getCollection } from 'astro:content';
import { getFigures } from '../article/papers';

export const GET: APIRoute = async () =>
  Response.json([
    ...(await getFigures()).map(({ paper, name, definition: { title, caption }, concepts }) => ({
      url: `/papers/${paper.id}/#${name}`,
      meta: { kind: 'Figure', title },
      content: `${concepts.join(', ')}. ${caption} From “${paper.data.title}”.`,
    })),
    ...(await getCollection('glossary')).map(({ id, data: { term, definition } }) => ({
      url: `/glossary/#${id}`,
      meta: { kind: 'Term', title: term },
      content: `${term}. ${definition}`,
    })),
  ]);
