// Finds figures by file name. In a browser only the embed page uses it, which is also what makes
// the build write a chunk for every definition and view.
import { partsOf, type DefinitionModule } from '../figure/load';
import type { Parts, View } from '../figure/start';
import { filesOf } from './paths';

const definitions = import.meta.glob<DefinitionModule>('/src/papers/*/figures/*.figure.ts');
const views = import.meta.glob<View>('/src/papers/*/figures/*.view.svelte', { import: 'default' });

/** Each is `<slug>/<figure>`. */
export const figureIds = (): string[] =>
  Object.keys(definitions).map((path) => path.replace(/^\/src\/papers\/|figures\/|\..*$/g, ''));

export async function loadFigure(id: string): Promise<Parts> {
  const [definition, view] = filesOf(id);
  if (!definitions[definition] || !views[view])
    throw new Error(`Figure ${id} needs ${definition} and ${view}.`);
  return partsOf(...(await Promise.all([definitions[definition](), views[view]()])));
}
