import type { APIRoute } from 'astro';
import { contentOf, FILES, VERSION } from '../../practice/lab/runtime';
import { practiceRoutes } from '../../practice/source';

type File = keyof typeof FILES;

export async function getStaticPaths(): Promise<{ params: { file: string }; props: object }[]> {
  const files = (await practiceRoutes()).length ? Object.keys(FILES) : [];
  return files.map((name) => ({ params: { file: `${VERSION}/${name}` }, props: { name } }));
}

export const GET: APIRoute<{ name: File }> = ({ props: { name } }) =>
  new Response(new Uint8Array(contentOf(name)), { headers: { 'Content-Type': FILES[name] } });
