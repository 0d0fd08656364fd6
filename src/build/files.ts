import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';

/** Every file under a folder, as a path in the site. */
export async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
    .sort();
}

/** Embeds are whole in themselves, so they need none of what other pages are given. */
export const isPage = (path: string): boolean =>
  path.endsWith('.html') && !path.startsWith('embed/');
