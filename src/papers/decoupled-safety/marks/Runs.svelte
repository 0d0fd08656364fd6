<!-- Every order's path across the menu, marked by how it ended. -->
<script lang="ts">
  import Trajectories from '../../../charts/marks/Trajectories.svelte';
  import { at, LOOKS } from './shapes';
  import { OUTCOMES } from '../model/menu';
  import { having, type Order } from '../model/orders';

  let { orders, opacity }: { orders: Order[]; opacity?: number } = $props();
</script>

<!-- The outline keeps an end mark visible on top of the food. -->
<g stroke="var(--page)" stroke-width="1.6" paint-order="stroke">
  {#each OUTCOMES as outcome (outcome)}
    {const { role, glyph } = LOOKS[outcome]}
    <Trajectories
      paths={having(orders, outcome).map(({ path }) => path)}
      {at}
      {role}
      {glyph}
      {opacity}
    />
  {/each}
</g>
