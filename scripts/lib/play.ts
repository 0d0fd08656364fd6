// Loaded through Vite, since Node alone cannot resolve the source's imports.
import { modelValues, sceneOf, type Definition } from '../../src/figure/definition';
import { readState } from '../../src/figure/link';
import { silent } from '../../src/math/progress';

/** A figure's readouts by name, as a link with this state would show them. */
export function readoutsAt(definition: Definition, state: string): [string, number][] {
  const { values } = readState(definition, state);
  const result = definition.compute(modelValues(definition, values), silent);
  const scene = sceneOf(definition, result, values);
  return Object.entries(definition.readouts).map(([name, { value }]) => [name, value(scene)]);
}
