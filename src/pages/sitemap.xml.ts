import type { APIRoute } from 'astro';
import { getPapers } from '../article/papers';
import { publicUrl } from '../article/address';
import { SECTIONS } from '../site/sections';
import { escapeMarkup } from '../teach/markup';

export const GET: APIRoute = async () => {
  const articles = (await getPapers()).map(({ id }) => `papers/${id}/`);
  // A sitemap's addresses must be absolute, so a site with no public one names where it is served.
  const urls = ['', ...articles, ...Object.keys(SECTIONS)].map(
    (path) =>
      `<url><loc>${escapeMarkup(publicUrl(path) ?? `http://localhost:4321/${path}`)}</loc></url>\n`,
  );
  return new Response(
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`,
    { headers: { 'Content-Type': 'application/xml' } },
  );
};
