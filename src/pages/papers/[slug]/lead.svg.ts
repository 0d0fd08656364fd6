import type { APIRoute } from 'astro';
import { leadPicture } from '../../../site/picture';
import { paperRoutes } from '../../../site/routes';

export const getStaticPaths = paperRoutes;

export const GET: APIRoute = async ({ props }) => {
  const { width, height, markup, css } = await leadPicture(props.paper, 1);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 ${width + 8} ${height + 8}"><style><![CDATA[${css}]]></style>${markup}</svg>`;
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
};
