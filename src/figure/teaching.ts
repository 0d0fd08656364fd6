// What the frame hands to `teach`, which knows nothing of definitions. It loads on request.
import type { Sharing } from '../teach/sharing';
import { beatValues } from './definition';
import type { Figure } from './figure.svelte';
import { writeState } from './link';

/** The beat that the reader is on, or left to explore, with all that they have changed since. */
function storyOf({ definition, story, state }: Figure): Sharing['story'] {
  if (!story.beats.length) return;
  const unchanged = writeState(definition, beatValues(definition, story.index)).split('&');
  const changes = state.split('&').filter((setting) => !unchanged.includes(setting));
  return {
    onStage: story.onStage,
    beat: [`beat=${story.beat.name}`, ...changes].join('&'),
    start: `beat=${story.beats[0].name}`,
  };
}

export function sharingOf(figure: Figure, root: HTMLElement): Sharing {
  const { definition, story, state, scene, values, preset, status, source } = figure;
  return {
    id: root.dataset.figure!,
    title: definition.title,
    credit: root.dataset.credit!,
    state,
    story: storyOf(figure),
    leftOut: Object.entries(definition.params).some(([name, { leftOut, write }]) =>
      leftOut?.(write(values[name])),
    ),
    root,
    source,
    settled: status === 'ready',
    caption: story.onStage
      ? story.beat.headline
      : (preset?.caption ?? definition.summary(scene, values)),
    readouts: Object.values(definition.readouts).map(({ label, value, format }) => ({
      label,
      text: format(value(scene)),
    })),
    table: definition.table(scene, values),
  };
}

type Step = (direction: 1 | -1) => boolean;

/**
 * Steps through the beats on a stage, and otherwise the presets. After a handle is touched, it
 * carries on from the last one shown. If the figure starts in a state that is neither, that state
 * is a stop of its own, just after the beat or preset that it came from.
 */
export function clicker(figure: Figure): Step {
  const { story, definition, link, lastPreset } = figure;
  const place = (): number =>
    story.onStage ? story.index : definition.presets.indexOf(figure.lastPreset!);
  const own = story.onStage ? Object.keys(story.changes).length > 0 : !figure.preset;
  const [staged, after] = [story.onStage, place()];
  let atOwn = own;

  function open(stop: string): void {
    figure.open(stop);
    figure.onchange?.(figure.link);
  }

  return (direction) => {
    const [here, inReach] = [place(), own && story.onStage === staged];
    atOwn &&= inReach && here === after;
    const next = atOwn && direction < 0 ? here : here + direction;
    if (inReach && !atOwn && Math.min(here, next) === after) {
      open(link);
      figure.lastPreset = lastPreset;
      return (atOwn = true);
    }
    if (!(story.onStage ? story.beats : definition.presets)[next]) return false;
    if (!story.onStage) figure.choose(definition.presets[next]);
    else if (next === here) open(`beat=${story.beat.name}`);
    else figure.visit(next);
    atOwn = false;
    return true;
  };
}
