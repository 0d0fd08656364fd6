<!-- Carries a drawing, made around 0,0, to a place in the data. It travels when the place changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLayout, unscaled, type Datum } from '../chart';
  import Drawing from '../Drawing.svelte';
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
  const { box } = $derived(layout());
  const place = travel(() => [
    dx + (x === undefined ? box.x : layout().x(x)),
    dy + (y === undefined ? box.y : layout().y(y)),
    scale,
    turn,
  ]);
  const transform = $derived.by(() => {
    const [x, y, scale, turn] = place.current;
    return `translate(${tenth(x)},${tenth(y)})${turn ? `rotate(${tenth(turn)})` : ''}${scale === 1 ? '' : `scale(${scale.toFixed(3)})`}`;
  });
</script>

<g class={role} {transform}>
  <!-- Inside, marks take panel units from this place. -->
  <Drawing layout={{ x: unscaled, y: unscaled, box: { ...box, x: 0, y: 0 } }}>
    {@render children()}
  </Drawing>
</g>
