// What the frame hands to `teach`, which knows nothing of definitions.
import type { Sharing } from '../teach/sharing';
import type { Figure } from './figure.svelte';

export function sharingOf(figure: Figure, root: HTMLElement): Sharing {
  const { definition, state, scene, values, preset, status, source } = figure;
  return {
    id: root.dataset.figure!,
    title: definition.title,
    credit: root.dataset.credit!,
    state,
    leftOut: Object.entries(definition.params).some(([name, { leftOut, write }]) =>
      leftOut?.(write(values[name])),
    ),
    root,
    source,
    settled: status === 'ready',
    caption: preset?.caption ?? definition.summary(scene, values),
    readouts: Object.values(definition.readouts).map(({ label, value, format }) => ({
      label,
      text: format(value(scene)),
    })),
    table: definition.table(scene, values),
  };
}

/**
 * Steps through the beats on a stage, and otherwise the presets. After a handle is touched, it
 * carries on from the last preset shown.
 */
export function clicker(figure: Figure): (direction: 1 | -1) => boolean {
  const {
    story,
    definition: { presets },
  } = figure;
  return (direction) => {
    if (story.onStage) {
      const index = story.index + direction;
      if (story.beats[index]) figure.visit(index);
      return story.index === index;
    }
    const next = presets[(figure.lastPreset ? presets.indexOf(figure.lastPreset) : -1) + direction];
    if (next) figure.choose(next);
    return next !== undefined;
  };
}
