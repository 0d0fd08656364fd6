import type { Definition } from './definition';
import type { Parts, View } from './start';

/** The build adds `url` to every definition's module. */
export interface DefinitionModule {
  default: Definition;
  url: string;
}

/** The worker runs the files that the page already has, so it downloads nothing more. */
export const partsOf = ({ default: definition, url }: DefinitionModule, View: View): Parts => ({
  definition,
  View,
  spawn: () => new Worker(url, { type: 'module' }),
});

/** A figure names its own files, so that no page carries the whole site's catalogue. */
export async function loadParts({ dataset }: HTMLElement): Promise<Parts> {
  // The definition, the view, then all that they import, fetched together to save round trips.
  const [definition, view] = await Promise.all(
    dataset.scripts!.split(' ').map((file) => import(/* @vite-ignore */ file)),
  );
  return partsOf(definition, view.default);
}
