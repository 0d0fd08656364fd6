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
