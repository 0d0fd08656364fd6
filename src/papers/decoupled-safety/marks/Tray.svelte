<!-- Sixty-four plates on a square tray, from 0,0. An order keeps its seat. -->
<script lang="ts">
  import type { Served } from '../model/orders';
  import Plates from './Plates.svelte';

  let { orders, side }: { orders: Served[]; side: number } = $props();
</script>

<rect class="wash" stroke="var(--rule)" width={side} height={side} rx="10" />
<Plates {orders} {side} />
