import type { APIRoute } from 'astro';
import { qtiPackage } from '../../../practice/files/qti';
import { quizOf } from '../../../practice/files/quiz';
import { practiceRoutes } from '../../../practice/source';

export const getStaticPaths = practiceRoutes;

export const GET: APIRoute = async ({ props: { paper } }) =>
  new Response(new Uint8Array(qtiPackage(paper.id, paper.data.title, await quizOf(paper))), {
    headers: { 'Content-Type': 'application/zip' },
  });
