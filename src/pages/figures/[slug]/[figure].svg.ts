import type { APIRoute } from 'astro';
import { thumbnail } from '../../../site/picture';
import { figureRoutes } from '../../../site/routes';

export const getStaticPaths = figureRoutes;

export const GET: APIRoute = ({ props, params }) => thumbnail(props.paper, params.figure!);
