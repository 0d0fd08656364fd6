// Finds figures by file name. In a browser only the embed page uses it, which is also what makes
// the build write a chunk for every definition and view.
import type { Definition } from '../figure/definition';
import type { Parts, View } from '../figure/start';

/** The build adds `url` to every definition's module. */
const definitions = import.meta.glob<{ default: Definition; url: string }>('./*/*.figure.ts');
const views = import.meta.glob<View>('./*/*.view.svelte', { import: 'default' });

/** Each is `<slug>/<figure>`. */
export const figureIds = (): string[] =>
  Object.keys(definitions).map((path) => path.slice('./'.length, -'.figure.ts'.length));

export async function loadFigure(id: string): Promise<Parts> {
  const [loadDefinition, loadView] = [
    definitions[`./${id}.figure.ts`],
    views[`./${id}.view.svelte`],
  ];
  if (!loadDefinition || !loadView) {
    throw new Error(`Figure ${id} needs src/papers/${id}.figure.ts and ${id}.view.svelte.`);
  }
  const [{ default: definition, url }, View] = await Promise.all([loadDefinition(), loadView()]);
  return { definition, View, spawn: () => new Worker(url, { type: 'module' }) };
}
