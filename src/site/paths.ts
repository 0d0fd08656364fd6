import { getCollection } from 'astro:content';
import { getPapers, type Paper } from '../article/papers';

export interface Path {
  id: string;
  title: string;
  summary: string;
  steps: { paper: Paper; why: string }[];
}

/** The reading paths in order, with those of their steps that this build includes. */
export async function getPaths(): Promise<Path[]> {
  const built = await getPapers();
  return (await getCollection('paths'))
    .sort((a, b) => a.data.order - b.data.order)
    .map(({ id, data }) => ({
      ...data,
      id,
      steps: data.steps.flatMap(({ slug, why }) =>
        built.filter((paper) => paper.id === slug).map((paper) => ({ paper, why })),
      ),
    }));
}
