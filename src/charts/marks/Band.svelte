<!-- Shades a stretch of x, of y, or of both. -->
<script lang="ts">
  import { clamp } from '../../math/scalar';
  import { getLayout, type Datum, type Placing } from '../chart';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    x?: [Datum, Datum];
    y?: [Datum, Datum];
    role?: string;
    opacity?: number;
    outlined?: boolean;
    /** The corners' radius. */
    round?: number;
  }
  let { x, y, role = 'faint', opacity = 0.12, outlined = false, round }: Props = $props();

  const layout = getLayout();

  /** Where a stretch starts and how long it is, within the chart. */
  function extent(ends: Datum[] | undefined, place: Placing, from: number, span: number): number[] {
    const places = ends?.map((end) => clamp(place(end), from, from + span));
    return places
      ? [Math.min(...places) - place.band / 2, Math.abs(places[1] - places[0]) + place.band]
      : [from, span];
  }
  const shape = travel(() => {
    const { box, ...chart } = layout();
    return [...extent(x, chart.x, box.x, box.width), ...extent(y, chart.y, box.y, box.height)];
  });
  const [left, width, top, height] = $derived(shape.current.map(tenth));
</script>

<rect
  class={role}
  fill-opacity={opacity}
  stroke={outlined ? 'currentColor' : undefined}
  x={left}
  y={top}
  {width}
  {height}
  rx={round}
/>
