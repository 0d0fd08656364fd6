import type { APIRoute } from 'astro';
import { notebookOf } from '../../../practice/files/notebook';
import { labOf, practiceRoutes } from '../../../practice/source';

export const getStaticPaths = practiceRoutes;

export const GET: APIRoute = async ({ props: { paper } }) =>
  new Response(JSON.stringify(notebookOf(paper, await labOf(paper)), null, 1), {
    headers: { 'Content-Type': 'application/x-ipynb+json' },
  });
