<!-- Sixty-four plates on a square tray, from 0,0. An order keeps its seat. -->
<script lang="ts">
  import type { Served } from '../model/orders';
  import Plate from './Plate.svelte';
  import { seatOf } from './shapes';

  let { orders, side }: { orders: Served[]; side: number } = $props();
</script>

<rect class="wash" stroke="var(--rule)" width={side} height={side} rx="10" />
{#each orders as order, i (i)}
  {const { x, y, scale } = $derived(seatOf(i, side))}
  <g transform="translate({x},{y})scale({scale})"><Plate {order} /></g>
{/each}
