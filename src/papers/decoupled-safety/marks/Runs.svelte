<!-- Every order's path, marked by how it ended. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { SHAPES } from '../../../charts/glyphs';
  import Trajectories from '../../../charts/marks/Trajectories.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { OUTCOMES } from '../model/menu';
  import type { Order } from '../model/orders';
  import { at, LOOKS } from './shapes';

  interface Props {
    orders: Order[];
    /** Where the i-th kept state of a path is drawn. By default, on the menu. */
    place?: (state: number[], i: number) => Point;
    opacity?: number;
  }
  let { orders, place = at, opacity }: Props = $props();

  const paths = travel(() => orders.map(({ path }) => path.map(place).map(({ x, y }) => [x, y])));
</script>

<!-- The outline keeps an end mark visible on top of the food. -->
<g stroke="var(--page)" stroke-width="1.6" paint-order="stroke">
  {#each OUTCOMES as outcome (outcome)}
    {const { role, shape } = LOOKS[outcome]}
    <g stroke={shape === 'cross' ? `var(--${role})` : undefined}>
      <Trajectories
        paths={paths.current.filter((_, i) => orders[i].outcome === outcome)}
        at={([x, y]) => ({ x, y })}
        glyph={(end) => SHAPES[shape](end, 3)}
        {role}
        {opacity}
      />
    </g>
  {/each}
</g>
