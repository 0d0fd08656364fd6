<!-- Finished orders, in their seats on a square from 0,0. Each kind of plate is drawn once. -->
<script lang="ts">
  import { groups, sort } from 'd3-array';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import type { Served } from '../model/orders';
  import Plate from './Plate.svelte';
  import { seatOf } from './shapes';

  let { orders, side }: { orders: Served[]; side: number } = $props();

  // In a fixed order, so that a change moves no drawing within the page.
  const kinds = $derived(
    sort(
      groups(
        orders.map((order, i) => ({ order, ...seatOf(i, side) })),
        ({ order }) => order.outcome + order.item,
      ),
      ([kind]) => kind,
    ),
  );
</script>

{#each kinds as [kind, places] (kind)}
  <Stamps {places} scale={places[0].scale}><Plate order={places[0].order} /></Stamps>
{/each}
