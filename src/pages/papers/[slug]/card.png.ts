import type { APIRoute } from 'astro';
import { socialCard } from '../../../site/card';
import { paperRoutes } from '../../../site/routes';

export const getStaticPaths = paperRoutes;

export const GET: APIRoute = async ({ props }) =>
  new Response(new Uint8Array(await socialCard(props.paper)), {
    headers: { 'Content-Type': 'image/png' },
  });
