// What search should find besides the articles. `build/search.ts` indexes this file, then deletes it.
import type { APIRoute } from 'astro';
import { getCollection } from 'astro:content';
import { getFigures } from '../article/papers';
import { practiceRecords } from '../practice/search';
import { practiceRoutes } from '../practice/source';

export const GET: APIRoute = async () => {
  const practices = (await practiceRoutes()).map(({ props }) => practiceRecords(props.paper));
  return Response.json([
    ...(await getFigures()).map(({ paper, name, definition: { title, caption }, concepts }) => ({
      url: `/papers/${paper.id}/#${name}`,
      meta: { kind: 'Figure', title },
      content: `${concepts.join(', ')}. ${caption} From “${paper.data.title}”.`,
    })),
    ...(await Promise.all(practices)).flat(),
    ...(await getCollection('glossary')).map(({ id, data: { term, definition } }) => ({
      url: `/glossary/#${id}`,
      meta: { kind: 'Term', title: term },
      content: `${term}. ${definition}`,
    })),
  ]);
};
