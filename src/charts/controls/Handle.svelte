<!-- A handle on an object that sets one number: <Handle {...figure.bind('c')} {x} {y} {track} {valueAt} /> -->
<script lang="ts">
  import { plain } from '../format';
  import type { Point } from '../geometry';
  import Grip, { type Placement } from './Grip.svelte';
  import { keyed, snap, type Range } from '../range';

  interface Props extends Placement, Range {
    label: string;
    value: number;
    onchange: (value: number) => void;
    /** The value that would put the handle at this point. It is snapped and clamped here. */
    valueAt: (point: Point) => number;
  }
  let { x, y, track, hint, hintSide, children, label, value, onchange, valueAt, ...range }: Props =
    $props();

  function onkey(event: KeyboardEvent): boolean {
    const next = keyed(range, value, event);
    if (next !== undefined) onchange(next);
    return next !== undefined;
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
  onmove={(to) => onchange(snap(range, valueAt(to)))}
  aria={{
    'aria-label': label,
    'aria-valuemin': range.min,
    'aria-valuemax': range.max,
    'aria-valuenow': value,
    'aria-valuetext': (range.format ?? plain)(value),
  }}
/>
