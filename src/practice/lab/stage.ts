// A lab's figure, as the build and the page must both make it.
import { sceneOf } from '../../figure/definition';
import { narrow } from '../../figure/narrow';
import type { Values } from '../../figure/params';
import type { Parts, View } from '../../figure/start';
import Guarded from './Guarded.svelte';
import type { Stage } from './lab';

/** `intercept` is handed each scene of ours, and gives the one to draw. */
export function stageFor(
  { definition, View, spawn }: Parts,
  { start, show, readouts = [], caption }: Stage,
  intercept = (scene: unknown, _values: Values): unknown => scene,
): Parts {
  return {
    definition: {
      ...narrow(definition, start, show),
      caption,
      readouts: Object.fromEntries(readouts.map((name) => [name, definition.readouts[name]])),
      measure: (result, values) => intercept(sceneOf(definition, result, values), values),
    },
    View: ((place, { figure }) => Guarded(place, { figure, View })) as View,
    spawn,
  };
}
