<!-- Carries a drawing, made around 0,0, to a place in the data. It travels when the place changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLayout, placeIn, setLayout, unscaled, type Datum } from '../chart';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    /** Without one, the chart's left edge or its top. */
    x?: Datum;
    y?: Datum;
    /** A step aside, in panel units. */
    dx?: number;
    dy?: number;
    scale?: number;
    /** Clockwise, in degrees. */
    turn?: number;
    role?: string;
    children: Snippet;
  }
  let { x, y, dx = 0, dy = 0, scale = 1, turn = 0, role, children }: Props = $props();

  const layout = getLayout();
  const place = travel(() => {
    const [across, down] = placeIn(layout(), x, y);
    return [across + dx, down + dy, scale, turn];
  });
  const transformOf = ([x, y, scale, turn]: number[]): string =>
    `translate(${tenth(x)},${tenth(y)})${turn ? `rotate(${tenth(turn)})` : ''}${scale === 1 ? '' : `scale(${scale.toFixed(3)})`}`;

  // Inside, marks take panel units from this place.
  setLayout(() => ({ x: unscaled, y: unscaled, box: { ...layout().box, x: 0, y: 0 } }));
</script>

<g class={role} transform={transformOf(place.current)}>{@render children()}</g>
