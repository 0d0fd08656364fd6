import type { APIRoute } from 'astro';
import { figureOf } from '../article/papers';
import { describe } from '../figure/manifest';
import { figureRoutes } from '../site/routes';

export const GET: APIRoute = async () => {
  const entries = (await figureRoutes()).map(async ({ params: { slug, figure }, props }) =>
    describe(`${slug}/${figure}`, (await figureOf(props.paper, figure)).definition),
  );
  return Response.json(await Promise.all(entries));
};
