import type { APIRoute } from 'astro';
import { moodleXml } from '../../../practice/files/moodle';
import { quizOf } from '../../../practice/files/quiz';
import { practiceRoutes } from '../../../practice/source';

export const getStaticPaths = practiceRoutes;

export const GET: APIRoute = async ({ props: { paper } }) =>
  new Response(moodleXml(paper.data.title, await quizOf(paper)), {
    headers: { 'Content-Type': 'application/xml' },
  });
