import type { Definition } from '../figure/definition';
import type { Parts, View } from '../figure/start';

const definitions = import.meta.glob<Definition>('./*/*.figure.ts', { import: 'default' });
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
  const [definition, View] = await Promise.all([loadDefinition(), loadView()]);
  return { definition, View };
}
