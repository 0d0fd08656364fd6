import type { APIRoute } from 'astro';
import { thumbnail } from '../../../site/picture';
import { paperRoutes } from '../../../site/routes';

export const getStaticPaths = paperRoutes;

export const GET: APIRoute = ({ props }) => thumbnail(props.paper, props.paper.data.lead);
