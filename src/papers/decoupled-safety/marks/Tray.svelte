<!-- Sixty-four plates on a square tray, from 0,0. An order keeps its seat. -->
<script lang="ts">
  import type { Served } from '../model/orders';
  import Plate from './Plate.svelte';
  import { seatOf, seatsOf } from './shapes';

  let { orders, side }: { orders: Served[]; side: number } = $props();

  const id = $props.id();
  const kinds = $derived(orders.map(({ outcome, item }) => `${id}-${outcome}-${item}`));
</script>

<rect class="wash" stroke="var(--rule)" width={side} height={side} rx="10" />
{#each seatsOf(kinds, side) as [kind, d] (kind)}
  <marker id={kind} markerUnits="userSpaceOnUse" overflow="visible">
    <g transform="scale({seatOf(0, side).scale})"><Plate order={orders[kinds.indexOf(kind)]} /></g>
  </marker>
  <path fill="none" marker-mid="url(#{kind})" {d} />
{/each}
