<!-- A handle that sets two numbers at once. Left and right move the first; up and down the second. -->
<script lang="ts">
  import { plain } from '../format';
  import type { Point } from '../geometry';
  import Grip, { type Placement } from './Grip.svelte';
  import { ARROWS, nudge, snap, type Range } from '../range';

  type Pair = [number, number];
  interface Props extends Placement {
    label: string;
    value: Pair;
    onchange: (value: Pair) => void;
    valueAt: (point: Point) => Pair;
    /** Binding a point parameter gives these three. */
    min?: Pair;
    max?: Pair;
    step?: number;
    /** Or give a range per axis, when the handle sets two separate parameters. */
    ranges?: [Range, Range];
  }
  let {
    x,
    y,
    track,
    hint,
    hintSide,
    children,
    label,
    value,
    onchange,
    valueAt,
    min = [0, 0],
    max = [1, 1],
    step,
    ranges,
  }: Props = $props();

  const axes: Range[] = $derived(ranges ?? [0, 1].map((i) => ({ min: min[i], max: max[i], step })));

  function onkey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const move = (steps: number, i: number): number =>
      steps ? nudge(axes[i], value[i], steps * (shiftKey ? 5 : 1)) : value[i];
    if (arrow) onchange(arrow.map(move) as Pair);
    return arrow !== undefined;
  }
</script>

<Grip
  {x}
  {y}
  {track}
  {hint}
  {hintSide}
  {children}
  {onkey}
  onmove={(to) => onchange(valueAt(to).map((part, i) => snap(axes[i], part)) as Pair)}
  aria={{
    'aria-label': `${label}: all four arrow keys move it`,
    'aria-valuemin': axes[0].min,
    'aria-valuemax': axes[0].max,
    'aria-valuenow': value[0],
    'aria-valuetext': value.map((part, i) => (axes[i].format ?? plain)(part)).join(', '),
  }}
/>
